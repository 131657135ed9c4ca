// A bounce law written in C#, on bindings/csharp. In Unity or Godot, Main's body goes in a script.

using System;
using Golf;

// Keeps fixed parts of the speed into the ground and along it.
sealed class FixedBounce : IGolfBounceModel
{
    const float Normal = 0.35f, Tangent = 0.6f;

    public GolfBounceResult ResolveBounce(GolfBounceState state, GolfGroundSurface surface)
    {
        GolfVec3 v = state.Velocity, n = state.SurfaceNormal;
        float push = -(Normal + Tangent) * (v.X * n.X + v.Y * n.Y + v.Z * n.Z);
        var rebound = new GolfVec3(Tangent * v.X + push * n.X, Tangent * v.Y + push * n.Y, Tangent * v.Z + push * n.Z);
        return new GolfBounceResult { NewVelocity = rebound, NewSpinVector = state.SpinVector };
    }
}

static class Program
{
    static void Main()
    {
        using (var world = new GolfWorld(GolfPhysics.Libgolf46))
        {
            world.SetAtmosphere(new GolfAtmosphericData { Temp = 70, RelHumidity = 50, Pressure = 29.92f });
            world.SetBounceModel(new FixedBounce());
            var drive = new GolfLaunchData { BallSpeedMph = 160, LaunchAngleDeg = 11, BackspinRpm = 3000 };
            GolfVec3 end = world.Simulate(drive).EndPosition;
            Console.WriteLine(FormattableString.Invariant($"Landing: {end.X / 3:F1} {end.Y / 3:F1} {end.Z / 3:F1} yards"));
        }
    }
}
