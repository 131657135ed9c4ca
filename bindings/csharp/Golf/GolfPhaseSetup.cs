using System;
using System.Runtime.InteropServices;

namespace Golf
{
    /// <summary>What one of libgolf's phases runs in. A null model means libgolf's own.</summary>
    public sealed class GolfPhaseSetup
    {
        public GolfPhysics Physics { get; set; } = GolfPhysics.Libgolf46;
        /// <summary>ft/s².</summary>
        public float Gravity { get; set; } = 32.174f;
        /// <summary>From GolfLibrary.ComputeAir.</summary>
        public GolfAir Air { get; set; }
        /// <summary>Used if Terrain is null.</summary>
        public GolfGroundSurface Ground { get; set; } = GolfLibrary.SurfaceDefault();
        public float DragScale { get; set; } = 1;
        public float LiftScale { get; set; } = 1;
        public float SpinDecayScale { get; set; } = 1;
        public IGolfTerrain Terrain { get; set; }
        public IGolfAerodynamicModel Aero { get; set; }
        public IGolfBounceModel Bounce { get; set; }
        public IGolfRollModel Roll { get; set; }
        public IGolfIntegrator Integrator { get; set; }

        internal Models Models => new Models
        {
            Terrain = Terrain,
            AerodynamicModel = Aero,
            BounceModel = Bounce,
            RollModel = Roll,
            Integrator = Integrator,
        };

        static readonly IntPtr terrainTable = Keep(Callbacks.Terrain), aeroTable = Keep(Callbacks.AerodynamicModel),
            bounceTable = Keep(Callbacks.BounceModel), rollTable = Keep(Callbacks.RollModel),
            integratorTable = Keep(Callbacks.Integrator);

        static IntPtr Keep(object table) => GCHandle.Alloc(table, GCHandleType.Pinned).AddrOfPinnedObject();

        internal Native.GolfPhaseSetup ToNative() => new Native.GolfPhaseSetup
        {
            Physics = Physics,
            Gravity = Gravity,
            Air = Air,
            Ground = Ground,
            DragScale = DragScale,
            LiftScale = LiftScale,
            SpinDecayScale = SpinDecayScale,
            Terrain = Terrain == null ? IntPtr.Zero : terrainTable,
            Aero = Aero == null ? IntPtr.Zero : aeroTable,
            Bounce = Bounce == null ? IntPtr.Zero : bounceTable,
            Roll = Roll == null ? IntPtr.Zero : rollTable,
            Integrator = Integrator == null ? IntPtr.Zero : integratorTable,
        };
    }

    /// <summary>The functions that belong to no world or shot.</summary>
    public static partial class GolfLibrary
    {
        /// <summary>Does what PhaseRun does, for as many steps as `trajectory` has room, and keeps the state before each.</summary>
        public static bool PhaseRecord(
            GolfPhaseSetup setup, ref GolfPhase phase, ref GolfBallState state, float dt, GolfBallState[] trajectory)
        {
            var native = Call.NotNull(setup, nameof(setup)).ToNative();
            var room = (uint)Call.NotNull(trajectory, nameof(trajectory)).Length;
            using (var call = new Call(setup.Models))
                return call.Check(Native.golf_phase_record(ref native, ref phase, ref state, dt, room, trajectory));
        }
    }
}
