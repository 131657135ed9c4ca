import { call, Handle } from "./call.js";
import { checkFields } from "./codec.js";
import { typed } from "./columns.js";
import type { Input } from "./description.js";
import type { Vec3 } from "./generated.js";

/** Triangles, as artists export them: in either winding, open or unwelded. */
export interface Mesh {
  /** x, y and z of each vertex in turn, in feet. */
  vertices: ArrayLike<number>;
  /** Three for each triangle. */
  indices: ArrayLike<number>;
  /** One for each triangle. Without it, all have the object's material. */
  materials?: ArrayLike<number>;
  /** 0 to 45: faces that meet at less than this stand for a curved surface. */
  smoothAngleDeg?: number;
}

function triples(name: string, { length }: ArrayLike<number>): number {
  if (length % 3) throw new RangeError(`${name} has ${length} values; expected a multiple of 3`);
  return length / 3;
}

/** The form of an object. It never changes, and worlds share it, so it may be freed once it is set. */
export class Shape extends Handle {
  static mesh(mesh: Mesh): Shape {
    checkFields(mesh, ["vertices", "indices", "materials", "smoothAngleDeg"], "mesh");
    const vertices = typed(Float32Array, mesh.vertices, "vertices");
    const indices = typed(Uint32Array, mesh.indices, "indices");
    const [vertexCount, triangleCount] = [triples("vertices", vertices), triples("indices", indices)];
    const materials = mesh.materials && typed(Uint8Array, mesh.materials, "materials", triangleCount);
    const { smoothAngleDeg } = mesh;
    return new Shape(
      call("golf_shape_new_mesh", { vertices, indices, materials, vertexCount, triangleCount, smoothAngleDeg }),
    );
  }

  /** All within `radius` of the line from `a` to `b`: a sphere, if they are the same. */
  static capsule(a: Input<Vec3>, b: Input<Vec3>, radius: number): Shape {
    return new Shape(call("golf_shape_new_capsule", a, b, radius));
  }

  static box(halfSize: Input<Vec3>): Shape {
    return new Shape(call("golf_shape_new_box", halfSize));
  }

  /** The convex hull of 4 to 4,096 points, for any role. `points` has x, y and z of each in turn, in feet. */
  static hull(points: ArrayLike<number>): Shape {
    const floats = typed(Float32Array, points, "points");
    return new Shape(call("golf_shape_new_hull", floats, triples("points", floats)));
  }
}
