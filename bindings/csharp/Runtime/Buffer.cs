using System;

namespace Sparring
{
    /// <summary>Room for a result of many items. Each thread keeps one, so an empty list costs no garbage.</summary>
    internal sealed class Buffer<T>
    {
        [ThreadStatic]
        static Buffer<T> kept;

        internal T[] Items = new T[64];
        internal UIntPtr Count;

        internal UIntPtr Capacity => (UIntPtr)(uint)Items.Length;

        /// <summary>The first item tells the library the size of each.</summary>
        internal static Buffer<T> Take(T first)
        {
            kept = kept ?? new Buffer<T>();
            kept.Items[0] = first;
            return kept;
        }

        /// <summary>Whether the call must be made again, now that there is room.</summary>
        internal bool MustGrow(Status status)
        {
            if (status != Status.ShortBuffer)
            {
                Native.Check(status);
                return false;
            }
            Array.Resize(ref Items, 2 * (int)Count);
            return true;
        }

        internal TManaged[] ToArray<TManaged>(Func<T, TManaged> convert)
        {
            var converted = (int)Count == 0 ? Array.Empty<TManaged>() : new TManaged[(int)Count];
            for (var index = 0; index < converted.Length; index++) converted[index] = convert(Items[index]);
            return converted;
        }
    }
}
