using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Sparring
{
    /// <summary>The ground: a <see cref="HeightMap"/>, which converts to one, or the game's ray cast.</summary>
    public sealed class Terrain
    {
        internal readonly HeightMap Map;
        internal readonly Func<Vec3, Ground> RayCast;

        /// <summary>
        /// Takes a function that returns the first ground that a ray meets going down from a point, or
        /// null. It is asked only during the call that it is given to, on the caller's thread.
        /// </summary>
        public Terrain(Func<Vec3, Ground> rayCast) { RayCast = rayCast; }

        Terrain(HeightMap map) { Map = map; }

        public static implicit operator Terrain(HeightMap map) => new Terrain(map);
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeTerrain
    {
        internal ulong HeightMap;
        internal IntPtr RayCast, Context;
    }

    /// <summary>The asking of a terrain during one call. An exception must not unwind the library.</summary>
    internal sealed class RayCaster
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate byte Callback(IntPtr context, ref Vec3 from, ref NativeGround ground);

        static readonly Callback Kept = Cast;
        internal static readonly IntPtr Pointer = Marshal.GetFunctionPointerForDelegate(Kept);

        internal Terrain Terrain;
        internal ExceptionDispatchInfo Thrown;

        [MonoPInvokeCallback(typeof(Callback))]
        static byte Cast(IntPtr context, ref Vec3 from, ref NativeGround ground)
        {
            var caster = (RayCaster)GCHandle.FromIntPtr(context).Target;
            try
            {
                var found = caster.Thrown == null ? caster.Terrain.RayCast(from) : null;
                if (found == null) return 0;
                ground = new NativeGround(found);
                return 1;
            }
            catch (Exception exception)
            {
                caster.Thrown = ExceptionDispatchInfo.Capture(exception);
                return 0;
            }
        }

        /// <summary>Compilers that work ahead of time, such as IL2CPP, look for it by its name.</summary>
        [AttributeUsage(AttributeTargets.Method)]
        sealed class MonoPInvokeCallbackAttribute : Attribute
        {
            public MonoPInvokeCallbackAttribute(Type signature) { }
        }
    }
}
