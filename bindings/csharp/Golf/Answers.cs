using System;
using System.Runtime.InteropServices;

namespace Golf
{
    /// <summary>How the current models answer each callback. Generated.cs wraps these, so that nothing is thrown into C.</summary>
    static partial class Callbacks
    {
        static GolfStatus BounceModelResolveBounce(
            ref GolfBounceState state, ref GolfGroundSurface surface, ref GolfBounceResult result)
        {
            result = Call.Current.BounceModel.ResolveBounce(state, surface);
            return GolfStatus.Ok;
        }

        static GolfStatus AerodynamicModelComputeAcceleration(ref GolfAerodynamicState state, ref GolfVec3 result)
        {
            result = Call.Current.AerodynamicModel.ComputeAcceleration(state);
            return GolfStatus.Ok;
        }

        static GolfStatus AerodynamicModelComputeSpinDecayTau(ref GolfAerodynamicState state, ref float result)
        {
            result = Call.Current.AerodynamicModel.ComputeSpinDecayTau(state);
            return GolfStatus.Ok;
        }

        static GolfStatus RollModelStep(ref GolfRollState state, ref GolfGroundSurface surface, ref GolfRollResult result)
        {
            using (var terrain = new LentTerrain(state.Terrain))
                result = Call.Current.RollModel.Step(state, surface, terrain);
            return GolfStatus.Ok;
        }

        static GolfStatus IntegratorStep(ref GolfBallState state, float dt, ref Native.GolfField field)
        {
            using (var lent = new LentField(field))
                Call.Current.Integrator.Step(ref state, dt, lent);
            return GolfStatus.Ok;
        }

        static GolfStatus TerrainGetHeight(float x, float y, ref float result)
        {
            float? height = Call.Current.Terrain.GetHeight(x, y);
            result = height ?? 0;
            return height == null ? GolfStatus.NoGround : GolfStatus.Ok;
        }

        static GolfStatus TerrainGetNormal(float x, float y, ref GolfVec3 result)
        {
            result = Call.Current.Terrain.GetNormal(x, y);
            return GolfStatus.Ok;
        }

        static GolfStatus TerrainGetSurface(float x, float y, ref GolfGroundSurface result, ref uint material)
        {
            result = Call.Current.Terrain.GetSurface(x, y, out material);
            return GolfStatus.Ok;
        }

        static GolfStatus ColliderSweep(ref GolfVec3 from, ref GolfVec3 to, float radius, ref GolfHit result)
        {
            result = Call.Current.Collider.Sweep(from, to, radius) ?? result;
            return GolfStatus.Ok;
        }
    }

    /// <summary>One of the library's own tables, valid on a callback's thread until that callback returns.</summary>
    abstract class Lent : IDisposable
    {
        readonly Models models = Call.Current;
        int thread = Environment.CurrentManagedThreadId;

        public void Dispose() => thread = 0;

        protected Call Enter()
        {
            if (thread != Environment.CurrentManagedThreadId)
                throw new InvalidOperationException("this is valid only during the callback that it was given to");
            return new Call(models);
        }
    }

    sealed class LentField : Lent, IGolfField
    {
        readonly Native.GolfField table;

        public LentField(Native.GolfField table)
        {
            this.table = table;
        }

        public GolfVec3 Sample(GolfIntegratorState state)
        {
            var result = default(GolfVec3);
            var sample = Marshal.GetDelegateForFunctionPointer<Native.FieldSample>(table.Sample);
            using (var call = Enter()) call.Check(sample(table.User, ref state, ref result));
            return result;
        }
    }

    sealed class LentTerrain : Lent, IGolfTerrain
    {
        readonly Native.GolfTerrain table;

        public LentTerrain(IntPtr address)
        {
            table = Marshal.PtrToStructure<Native.GolfTerrain>(address);
        }

        public float? GetHeight(float x, float y)
        {
            float result = 0;
            var get = Marshal.GetDelegateForFunctionPointer<Native.TerrainGetHeight>(table.GetHeight);
            using (var call = Enter()) return call.Check(get(table.User, x, y, ref result)) ? result : default(float?);
        }

        public GolfVec3 GetNormal(float x, float y)
        {
            var result = default(GolfVec3);
            var get = Marshal.GetDelegateForFunctionPointer<Native.TerrainGetNormal>(table.GetNormal);
            using (var call = Enter()) call.Check(get(table.User, x, y, ref result));
            return result;
        }

        public GolfGroundSurface GetSurface(float x, float y, out uint material)
        {
            var result = default(GolfGroundSurface);
            material = 0;
            var get = Marshal.GetDelegateForFunctionPointer<Native.TerrainGetSurface>(table.GetSurface);
            using (var call = Enter()) call.Check(get(table.User, x, y, ref result, ref material));
            return result;
        }
    }
}
