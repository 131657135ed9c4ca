// Where the native library is found.

#if NETCOREAPP3_0_OR_GREATER
using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
#endif

namespace Golf
{
    public static partial class Native
    {
        // A player may have the library linked in. An engine's editor never has.
#if (GOLF_STATIC || UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR && !(GODOT && TOOLS)
        const string Library = "__Internal";
#else
        const string Library = "golf";
#endif

#if NETCOREAPP3_0_OR_GREATER
        // .NET looks beside the assembly's file, but Godot loads an assembly from a stream, so that it has none.
        static Native()
        {
            AssemblyLoadContext context = AssemblyLoadContext.GetLoadContext(typeof(Native).Assembly);
            context.ResolvingUnmanagedDll += FindInApplicationFolder;
            // Or the context would keep this assembly alive, and an editor could not reload it.
            context.Unloading += _ => context.ResolvingUnmanagedDll -= FindInApplicationFolder;
        }

        static IntPtr FindInApplicationFolder(Assembly assembly, string name)
        {
            if (name != "golf") return IntPtr.Zero;
            string file = RuntimeInformation.IsOSPlatform(OSPlatform.Windows) ? "golf.dll"
                : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? "libgolf.dylib" : "libgolf.so";
            return NativeLibrary.TryLoad(Path.Combine(AppContext.BaseDirectory, file), out IntPtr library) ? library : IntPtr.Zero;
        }
#endif
    }
}
