using System;

namespace Golf
{
    public partial struct GolfVec3
    {
        public GolfVec3(float x, float y, float z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>The form of an object. It never changes, and worlds share it, so it may be disposed of once it is set.</summary>
    public sealed class GolfShape : GolfHandle
    {
        GolfShape() { }

        protected override bool ReleaseHandle() => Native.golf_shape_free(handle) == GolfStatus.Ok;

        /// <summary>Triangles, as artists export them: in either winding, open or unwelded.</summary>
        /// <param name="vertices">In feet.</param>
        /// <param name="indices">Three for each triangle, as engines keep them.</param>
        /// <param name="materials">One for each triangle, or null for the object's.</param>
        /// <param name="smoothAngleDeg">0 to 45: faces that meet at less than this stand for a curved surface.</param>
        public static GolfShape Mesh(GolfVec3[] vertices, int[] indices, byte[] materials = null, float smoothAngleDeg = 0)
        {
            int triangles = Call.NotNull(indices, nameof(indices)).Length / 3;
            if (indices.Length % 3 != 0)
                throw new ArgumentException($"indices has {indices.Length} values; expected a multiple of 3", nameof(indices));
            if (materials != null) Call.CheckLength(materials, triangles, nameof(materials));
            var shape = new GolfShape();
            using (Pinned points = new Pinned(vertices), corners = new Pinned(indices), labels = new Pinned(materials))
            using (var call = new Call(shape.Models))
            {
                var mesh = new Native.GolfMesh
                {
                    Vertices = points.Address,
                    Indices = corners.Address,
                    Materials = labels.Address,
                    VertexCount = (uint)Call.NotNull(vertices, nameof(vertices)).Length,
                    TriangleCount = (uint)triangles,
                    SmoothAngleDeg = smoothAngleDeg,
                };
                call.Check(Native.golf_shape_new_mesh(ref mesh, out shape.handle));
            }
            return shape;
        }

        /// <summary>All within `radius` of the line from `a` to `b`: a sphere, if they are the same.</summary>
        public static GolfShape Capsule(GolfVec3 a, GolfVec3 b, float radius)
        {
            var shape = new GolfShape();
            using (var call = new Call(shape.Models))
                call.Check(Native.golf_shape_new_capsule(ref a, ref b, radius, out shape.handle));
            return shape;
        }

        public static GolfShape Box(GolfVec3 halfSize)
        {
            var shape = new GolfShape();
            using (var call = new Call(shape.Models)) call.Check(Native.golf_shape_new_box(ref halfSize, out shape.handle));
            return shape;
        }

        /// <summary>The convex hull of 4 to 4,096 points, for any role.</summary>
        public static GolfShape Hull(params GolfVec3[] points)
        {
            var count = (UIntPtr)Call.NotNull(points, nameof(points)).Length;
            var shape = new GolfShape();
            using (var call = new Call(shape.Models)) call.Check(Native.golf_shape_new_hull(points, count, out shape.handle));
            return shape;
        }
    }
}
