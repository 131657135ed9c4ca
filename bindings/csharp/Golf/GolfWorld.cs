using System;
using System.Collections.Generic;

namespace Golf
{
    /// <summary>Sample (i, j) is `Heights[j * Columns + i]`, at (OriginX + i * SpacingX, OriginY + j * SpacingY).</summary>
    public struct GolfHeightMap
    {
        public float[] Heights;
        /// <summary>One for each sample, or null for material 0 everywhere.</summary>
        public byte[] Materials;
        public uint Columns, Rows;
        public GolfInterpolation Interpolation;
        public float OriginX, OriginY, SpacingX, SpacingY;
    }

    /// <summary>Laid out as in a GolfHeightMap. A point has its nearest sample's material.</summary>
    public struct GolfMaterialMap
    {
        public byte[] Materials;
        public uint Columns, Rows;
        public float OriginX, OriginY, SpacingX, SpacingY;
    }

    /// <summary>A shape, placed on the course. All but the shape may be left zero.</summary>
    public struct GolfObject
    {
        public GolfShape Shape;
        /// <summary>Events repeat it. A path, an effect or a removal applies to every object that has it.</summary>
        public ulong Id;
        public GolfRole Role;
        public uint Material;
        public GolfVec3 Position;
        public GolfQuat Rotation;
        /// <summary>0 means 1.</summary>
        public float Scale;
        /// <summary>Foliage: the mean distance between strikes, in feet; 0 means 10.</summary>
        public float TwigSpacing;
        public GolfMotion Motion;
    }

    /// <summary>
    /// The physics, weather, ball, ground and models. A setter that fails changes nothing. Any number of threads may
    /// play in a world at once, so long as none changes it.
    /// </summary>
    public sealed partial class GolfWorld : GolfHandle
    {
        /// <summary>Has standard air and ball, on the physics' own flat ground.</summary>
        public GolfWorld(GolfPhysics physics = GolfPhysics.Realistic)
        {
            using (var call = new Call(Models)) call.Check(Native.golf_world_new(physics, out handle));
        }

        GolfWorld(GolfWorld original)
        {
            Models = original.Models;
            using (var call = new Call(Models)) call.Check(Native.golf_world_clone(original, out handle));
        }

        protected override bool ReleaseHandle() => Native.golf_world_free(handle) == GolfStatus.Ok;

        /// <summary>The copy shares the height map, the shapes and the models.</summary>
        public GolfWorld Clone() => new GolfWorld(this);

        /// <summary>
        /// Plays each launch into its row of `results`, with the bits that Simulate gives. `threads` at 0 uses every
        /// core, but a world with a model stays on this thread. Before a bad row throws, every row is filled.
        /// </summary>
        public void SimulateBatch(GolfLaunchData[] launches, GolfSummary[] results, uint threads = 1)
        {
            int count = Call.NotNull(launches, nameof(launches)).Length;
            Call.CheckLength(results, count, nameof(results));
            using (var call = new Call(Models))
                call.Check(Native.golf_simulate_batch(this, launches, (UIntPtr)count, results, Models.Any ? 1 : threads));
        }

        /// <summary>
        /// Fills `states`, as far as it goes, with those at 0, `interval`, twice that and so on, and at the end.
        /// Returns the number that the whole path has.
        /// </summary>
        public long Trace(GolfLaunchData launch, float interval, GolfBallState[] states, out GolfSummary summary)
        {
            var capacity = (UIntPtr)Call.NotNull(states, nameof(states)).Length;
            using (var call = new Call(Models))
            {
                call.Check(Native.golf_trace(this, ref launch, interval, states, capacity, out UIntPtr count, out summary));
                return (long)count;
            }
        }

        /// <summary>
        /// Fills `triangles`, as far as it goes, with the objects and cups at the course's time `clock`, with curved
        /// shapes in facets. Returns the number that there are.
        /// </summary>
        public long Triangles(double clock, GolfTriangle[] triangles)
        {
            var capacity = (UIntPtr)Call.NotNull(triangles, nameof(triangles)).Length;
            using (var call = new Call(Models))
            {
                call.Check(Native.golf_world_triangles(this, clock, triangles, capacity, out UIntPtr count));
                return (long)count;
            }
        }

        /// <summary>Finds the ball speed and direction, keeping the rest of `guess`. `Hole` takes the cup nearest (x, y).</summary>
        /// <exception cref="GolfUnreachableException">It holds the best try.</exception>
        public GolfLaunchData Aim(GolfLaunchData guess, GolfGoal goal, float x, float y, out float missFt)
        {
            using (var call = new Call(Models))
            {
                var status = Native.golf_aim(this, ref guess, goal, x, y, out GolfLaunchData launch, out missFt);
                return Reached(call, status, launch, missFt);
            }
        }

        /// <summary>The same, with limits.</summary>
        public GolfLaunchData AimWith(GolfLaunchData guess, GolfAimOptions options, out float missFt)
        {
            using (var call = new Call(Models))
            {
                var status = Native.golf_aim_with(this, ref guess, ref options, out GolfLaunchData launch, out missFt);
                return Reached(call, status, launch, missFt);
            }
        }

        static GolfLaunchData Reached(Call call, GolfStatus status, GolfLaunchData launch, float missFt, GolfAdvice? advice = null)
        {
            if (status == GolfStatus.ErrorUnreachable && Call.Failure == null)
                throw new GolfUnreachableException(Call.LastError, launch, missFt) { Advice = advice };
            call.Check(status);
            return launch;
        }

        /// <summary>
        /// Picks the shortest club that reaches the target with at most its full swing, and finds that swing's speed and
        /// aim. The bag has 1 to 256 clubs in any order. The ball is at `from`, as Probe gives it.
        /// </summary>
        /// <exception cref="GolfUnreachableException">It holds the best try that stays in play.</exception>
        public GolfAdvice Advise(
            GolfClub[] clubs, GolfSwing[] fullSwings, GolfLie from, GolfSurfacePreset lie, GolfConditions conditions, GolfAimOptions options)
        {
            int count = Call.NotNull(clubs, nameof(clubs)).Length;
            Call.CheckLength(fullSwings, count, nameof(fullSwings));
            using (var call = new Call(Models))
            {
                var status = Native.golf_advise(
                    this, clubs, fullSwings, (UIntPtr)count, ref from, lie, ref conditions, ref options, out GolfAdvice advice);
                Reached(call, status, advice.Launch, advice.MissFt, advice);
                return advice;
            }
        }

        /// <summary>Makes the ground a copy of the map. Leaving the map ends a shot.</summary>
        public void SetHeightMap(GolfHeightMap map)
        {
            long samples = (long)map.Columns * map.Rows;
            Call.CheckLength(map.Heights, samples, nameof(map.Heights));
            if (map.Materials != null) Call.CheckLength(map.Materials, samples, nameof(map.Materials));
            using (Pinned heights = new Pinned(map.Heights), materials = new Pinned(map.Materials))
            using (var call = new Call(Models))
            {
                var native = new Native.GolfHeightMap
                {
                    Heights = heights.Address,
                    Materials = materials.Address,
                    Columns = map.Columns,
                    Rows = map.Rows,
                    Interpolation = map.Interpolation,
                    OriginX = map.OriginX,
                    OriginY = map.OriginY,
                    SpacingX = map.SpacingX,
                    SpacingY = map.SpacingY,
                };
                call.Check(Native.golf_world_set_height_map(this, ref native));
                Models.Terrain = null;
            }
        }

        /// <summary>Paints a copy of the map on flat ground or a height map, over any earlier paint. It outlasts the terrain.</summary>
        public void PaintMap(GolfMaterialMap map)
        {
            Call.CheckLength(map.Materials, (long)map.Columns * map.Rows, nameof(map.Materials));
            using (var materials = new Pinned(map.Materials))
            using (var call = new Call(Models))
            {
                var native = new Native.GolfMaterialMap
                {
                    Materials = materials.Address,
                    Columns = map.Columns,
                    Rows = map.Rows,
                    OriginX = map.OriginX,
                    OriginY = map.OriginY,
                    SpacingX = map.SpacingX,
                    SpacingY = map.SpacingY,
                };
                call.Check(Native.golf_world_paint_map(this, ref native));
            }
        }

        /// <summary>Replaces all of the world's objects, which add to the terrain and the collider, and clears all paths and effects.</summary>
        public void SetObjects(params GolfObject[] objects) => GiveObjects(Native.golf_world_set_objects, objects);

        /// <summary>Adds objects, up to 2^20 in all. Those with an id that is in use take its path and effect.</summary>
        public void AddObjects(params GolfObject[] objects) => GiveObjects(Native.golf_world_add_objects, objects);

        /// <summary>Holds each shape during the call, so that no other thread can free it.</summary>
        void GiveObjects(Func<GolfWorld, Native.GolfObject[], UIntPtr, GolfStatus> give, GolfObject[] objects)
        {
            var native = new Native.GolfObject[Call.NotNull(objects, nameof(objects)).Length];
            var held = new List<GolfShape>(objects.Length);
            try
            {
                for (int i = 0; i < objects.Length; i++)
                {
                    GolfObject placed = objects[i];
                    if (placed.Shape == null) throw new ArgumentException($"objects[{i}].Shape is null", nameof(objects));
                    bool added = false;
                    placed.Shape.DangerousAddRef(ref added);
                    held.Add(placed.Shape);
                    native[i] = new Native.GolfObject
                    {
                        Shape = placed.Shape.DangerousGetHandle(),
                        Id = placed.Id,
                        Role = placed.Role,
                        Material = placed.Material,
                        Position = placed.Position,
                        Rotation = placed.Rotation,
                        Scale = placed.Scale,
                        TwigSpacing = placed.TwigSpacing,
                        Motion = placed.Motion,
                    };
                }
                using (var call = new Call(Models)) call.Check(give(this, native, (UIntPtr)native.Length));
            }
            finally
            {
                foreach (var shape in held) shape.DangerousRelease();
            }
        }
    }
}
