using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Golf
{
    /// <summary>A call that the library refused. The message names the field, its value and what is allowed.</summary>
    public class GolfException : Exception
    {
        public GolfStatus Status { get; }

        public GolfException(GolfStatus status, string message) : base(message)
        {
            Status = status;
        }
    }

    /// <summary>No launch was found that reaches the target.</summary>
    public sealed class GolfUnreachableException : GolfException
    {
        /// <summary>The best try.</summary>
        public GolfLaunchData Launch { get; }
        public float MissFt { get; }
        /// <summary>From Advise, the club and swing of that try.</summary>
        public GolfAdvice? Advice { get; internal set; }

        public GolfUnreachableException(string message, GolfLaunchData launch, float missFt)
            : base(GolfStatus.ErrorUnreachable, message)
        {
            Launch = launch;
            MissFt = missFt;
        }
    }

    /// <summary>The host's models that a world, a shot, a play or a phase uses.</summary>
    struct Models
    {
        public IGolfTerrain Terrain;
        public IGolfBounceModel BounceModel;
        public IGolfAerodynamicModel AerodynamicModel;
        public IGolfRollModel RollModel;
        public IGolfIntegrator Integrator;
        public IGolfCollider Collider;

        public bool Any => (Terrain ?? BounceModel ?? AerodynamicModel ?? RollModel ?? Integrator ?? (object)Collider) != null;
    }

    /// <summary>
    /// One call into the library, which allocates nothing. It makes its handle's models the thread's current ones, so
    /// the library needs no `user` or `release`, and a model that refers to its own world is still collected.
    /// </summary>
    struct Call : IDisposable
    {
        [ThreadStatic] internal static Models Current;
        /// <summary>The first thing that a callback threw.</summary>
        [ThreadStatic] internal static Exception Failure;

        readonly Models outerModels;
        readonly Exception outerFailure;

        public Call(Models models)
        {
            outerModels = Current;
            outerFailure = Failure;
            Current = models;
            Failure = null;
        }

        public void Dispose()
        {
            Current = outerModels;
            Failure = outerFailure;
        }

        public static string LastError => Marshal.PtrToStringAnsi(Native.golf_last_error());

        /// <summary>Throws a model's exception, or the library's. False means no event, or no ground.</summary>
        [SuppressMessage("Performance", "CA1822", Justification = "It is right only inside a call.")]
        public bool Check(GolfStatus status)
        {
            if (Failure != null) ExceptionDispatchInfo.Capture(Failure).Throw();
            if (status < 0) throw new GolfException(status, LastError);
            return status == GolfStatus.Ok;
        }

        public static T NotNull<T>(T value, string name) where T : class
        {
            if (value == null) throw new ArgumentNullException(name);
            return value;
        }

        public static void CheckLength(Array array, long expected, string name)
        {
            if (NotNull(array, name).LongLength != expected)
                throw new ArgumentException($"{name} has {array.LongLength} values; expected {expected}", name);
        }
    }

    /// <summary>Keeps an array where it is, while the library copies it. A null array has a null address.</summary>
    struct Pinned : IDisposable
    {
        GCHandle handle;

        public Pinned(Array array)
        {
            handle = array == null ? default(GCHandle) : GCHandle.Alloc(array, GCHandleType.Pinned);
        }

        public IntPtr Address => handle.IsAllocated ? handle.AddrOfPinnedObject() : IntPtr.Zero;

        public void Dispose()
        {
            if (handle.IsAllocated) handle.Free();
        }
    }

    /// <summary>Owns something in the library. Disposing of it during a call takes effect when that call ends.</summary>
    public abstract class GolfHandle : SafeHandle
    {
        internal Models Models;

        internal GolfHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;
    }
}
