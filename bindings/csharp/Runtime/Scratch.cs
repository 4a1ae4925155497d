using System;

namespace Sparring
{
    /// <summary>Room for the lists of a call that is made in every frame. Each thread keeps its own.</summary>
    internal static class Scratch<T>
    {
        [ThreadStatic]
        static T[][] kept;

        /// <summary>Room for <c>items</c>, the call's list number <c>slot</c>. It always has a first item.</summary>
        internal static T[] Take(int slot, Array items, string name)
        {
            if (items == null) throw Native.IsNull($"list of {name}");
            if (kept == null || kept.Length <= slot) Array.Resize(ref kept, slot + 1);
            if (kept[slot] == null || kept[slot].Length < items.Length) kept[slot] = new T[items.Length + 1];
            return kept[slot];
        }
    }

    internal static class Scratch
    {
        internal static void CheckRoom(Array results, int count)
        {
            if (results != null && results.Length >= count) return;
            throw new SparringException(Status.Input, $"`results` has room for {results?.Length ?? 0} of {count} items");
        }
    }
}
