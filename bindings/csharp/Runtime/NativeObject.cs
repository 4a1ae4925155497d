using System;

namespace Sparring
{
    /// <summary>What stays in the library's memory. The collector frees it in time, and <c>Dispose</c> at once.</summary>
    public abstract class NativeObject : IDisposable
    {
        internal ulong Handle;

        internal NativeObject() { }

        ~NativeObject() { Dispose(); }

        /// <summary>Frees it. What was made from it lives on, and using it again is an error.</summary>
        public void Dispose()
        {
            // The library refuses while it is busy with the object, and the collector then frees it.
            if (Handle != 0 && Destroy(Handle) != Status.Ok) return;
            Handle = 0;
            GC.SuppressFinalize(this);
        }

        internal static ulong HandleOf(NativeObject it) => it?.Handle ?? 0;

        internal abstract Status Destroy(ulong handle);
    }

    /// <summary>A handle that the library has returned, for a new object to own.</summary>
    internal struct Adopted
    {
        internal readonly ulong Bits;

        internal Adopted(ulong bits) { Bits = bits; }
    }
}
