// A bounce law written in C#, through P/Invoke. In Unity or Godot, Main's body goes in a script.

using System;
using System.Runtime.InteropServices;

// What this example needs of golf.h. C# lays out a struct's fields in order, as C does.
public static class Golf
{
    public const uint PhysicsLibgolf46 = 0;
    public const int Ok = 0, ErrorCallback = -3;

    public struct Vec3 { public float x, y, z; }
    public struct BounceState { public Vec3 velocity, surfaceNormal, spinVector; public float ballRadius; }
    public struct BounceResult { public Vec3 newVelocity, newSpinVector; }
    public struct BounceModel { public IntPtr user, resolveBounce, release; }
    public struct AtmosphericData { public float temp, elevation, vWind, phiWind, hWind, relHumidity, pressure; }

    public struct LaunchData
    {
        public float ballSpeedMph, launchAngleDeg, directionDeg, backspinRpm, sidespinRpm, startX, startY, startZ;
    }

    public struct Summary
    {
        public int status;
        public uint end, bounces, landMaterial, endMaterial;
        public float carryYd, carryOfflineYd, apexFt, landAngleDeg, hangTime, totalYd, totalOfflineYd, totalTime;
        public Vec3 landPosition, landVelocity, landSpin, endPosition;
    }

    const string Library = "golf";
    const CallingConvention C = CallingConvention.Cdecl;

    [UnmanagedFunctionPointer(C)]
    public delegate int ResolveBounce(IntPtr user, ref BounceState state, IntPtr surface, out BounceResult result);
    [UnmanagedFunctionPointer(C)]
    public delegate void Release(IntPtr user);

    [DllImport(Library, CallingConvention = C)]
    public static extern int golf_world_new(uint physics, out IntPtr world);
    [DllImport(Library, CallingConvention = C)]
    public static extern int golf_world_free(IntPtr world);
    [DllImport(Library, CallingConvention = C)]
    public static extern int golf_world_set_atmosphere(IntPtr world, ref AtmosphericData atmosphere);
    [DllImport(Library, CallingConvention = C)]
    public static extern int golf_world_set_bounce_model(IntPtr world, ref BounceModel model);
    [DllImport(Library, CallingConvention = C)]
    public static extern int golf_simulate(IntPtr world, ref LaunchData launch, out Summary summary);
    // Not declared as a string, which the marshaller would try to free.
    [DllImport(Library, CallingConvention = C)]
    static extern IntPtr golf_last_error();

    public static void Check(int status)
    {
        if (status < 0) throw new InvalidOperationException(Marshal.PtrToStringAnsi(golf_last_error()));
    }
}

// Keeps fixed parts of the speed into the ground and along it.
public sealed class FixedBounce
{
    public float normal, tangent;

    // In static fields, so that the collector never frees what the library points to.
    static readonly Golf.ResolveBounce resolve = Resolve;
    static readonly Golf.Release release = Release;

    public void PlugInto(IntPtr world)
    {
        var handle = GCHandle.Alloc(this);
        var model = new Golf.BounceModel
        {
            user = GCHandle.ToIntPtr(handle),
            resolveBounce = Marshal.GetFunctionPointerForDelegate(resolve),
            release = Marshal.GetFunctionPointerForDelegate(release),
        };
        int status = Golf.golf_world_set_bounce_model(world, ref model);
        if (status != Golf.Ok) handle.Free();
        Golf.Check(status);
    }

#if ENABLE_IL2CPP
    [AOT.MonoPInvokeCallback(typeof(Golf.ResolveBounce))]
#endif
    static int Resolve(IntPtr user, ref Golf.BounceState state, IntPtr surface, out Golf.BounceResult result)
    {
        result = new Golf.BounceResult { newSpinVector = state.spinVector };
        // An exception must not cross into the library.
        try
        {
            var law = (FixedBounce)GCHandle.FromIntPtr(user).Target;
            result.newVelocity = law.Bounce(state.velocity, state.surfaceNormal);
            return Golf.Ok;
        }
        catch (Exception)
        {
            return Golf.ErrorCallback;
        }
    }

#if ENABLE_IL2CPP
    [AOT.MonoPInvokeCallback(typeof(Golf.Release))]
#endif
    static void Release(IntPtr user) => GCHandle.FromIntPtr(user).Free();

    Golf.Vec3 Bounce(Golf.Vec3 v, Golf.Vec3 n)
    {
        float push = -(normal + tangent) * (v.x * n.x + v.y * n.y + v.z * n.z);
        return new Golf.Vec3
        {
            x = tangent * v.x + push * n.x,
            y = tangent * v.y + push * n.y,
            z = tangent * v.z + push * n.z,
        };
    }
}

static class Program
{
    static void Main()
    {
        var weather = new Golf.AtmosphericData { temp = 70, relHumidity = 50, pressure = 29.92f };
        var drive = new Golf.LaunchData { ballSpeedMph = 160, launchAngleDeg = 11, backspinRpm = 3000 };

        Golf.Check(Golf.golf_world_new(Golf.PhysicsLibgolf46, out IntPtr world));
        try
        {
            Golf.Check(Golf.golf_world_set_atmosphere(world, ref weather));
            new FixedBounce { normal = 0.35f, tangent = 0.6f }.PlugInto(world);
            Golf.Check(Golf.golf_simulate(world, ref drive, out Golf.Summary shot));
            float x = shot.endPosition.x / 3, y = shot.endPosition.y / 3, z = shot.endPosition.z / 3;
            Console.WriteLine(FormattableString.Invariant($"Landing: {x:F1} {y:F1} {z:F1} yards"));
        }
        finally
        {
            Golf.golf_world_free(world);
        }
    }
}
