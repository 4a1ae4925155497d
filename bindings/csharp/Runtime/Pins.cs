using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Sparring
{
    /// <summary>Holds still whatever the arguments of one call point to.</summary>
    internal sealed class Pins : IDisposable
    {
        readonly List<GCHandle> handles = new List<GCHandle>();
        RayCaster caster;

        internal static UIntPtr Count<T>(IReadOnlyList<T> items) => (UIntPtr)(uint)(items?.Count ?? 0);

        internal IntPtr Pin<T>(T[] items) => Hold(items, GCHandleType.Pinned).AddrOfPinnedObject();

        internal IntPtr List<T, TNative>(IReadOnlyList<T> items, Func<T, TNative> convert)
        {
            var converted = new TNative[items?.Count ?? 0];
            for (var index = 0; index < converted.Length; index++) converted[index] = convert(items[index]);
            return Pin(converted);
        }

        internal IntPtr Text(string text)
        {
            if (text == null) return IntPtr.Zero;
            if (text.IndexOf('\0') >= 0) throw new SparringException(Status.Input, "text may not have a zero in it");
            return Pin(Encoding.UTF8.GetBytes(text + '\0'));
        }

        internal NativeValue Value(Value value) => new NativeValue
        {
            Number = value.Switch.HasValue ? (value.Switch.Value ? 1 : 0) : value.Number ?? double.NaN,
            Word = Text(value.Word),
            IsSwitch = (byte)(value.Switch.HasValue ? 1 : 0),
        };

        internal NativeTerrain Terrain(Terrain terrain)
        {
            caster = new RayCaster { Terrain = terrain };
            return new NativeTerrain
            {
                HeightMap = NativeObject.HandleOf(terrain?.Map),
                RayCast = terrain?.RayCast == null ? IntPtr.Zero : RayCaster.Pointer,
                Context = GCHandle.ToIntPtr(Hold(caster, GCHandleType.Normal)),
            };
        }

        /// <summary>Throws what the terrain threw, before the refusal that it may have caused.</summary>
        internal void Check(Status status)
        {
            caster?.Thrown?.Throw();
            Native.Check(status);
        }

        public void Dispose() => handles.ForEach(handle => handle.Free());

        GCHandle Hold(object target, GCHandleType how)
        {
            handles.Add(GCHandle.Alloc(target, how));
            return handles[handles.Count - 1];
        }
    }
}
