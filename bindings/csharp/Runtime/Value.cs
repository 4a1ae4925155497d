using System;
using System.Globalization;
using System.Runtime.InteropServices;

namespace Sparring
{
    /// <summary>The value of a setting. A bool, a number in SI units or a word converts to one.</summary>
    public struct Value
    {
        /// <summary>The word, if it is one.</summary>
        public string Word { get; private set; }

        /// <summary>The number, if it is one.</summary>
        public double? Number { get; private set; }

        /// <summary>Whether it is on, if it is a switch.</summary>
        public bool? Switch { get; private set; }

        public static implicit operator Value(string word) => new Value { Word = word };

        public static implicit operator Value(double number) => new Value { Number = number };

        public static implicit operator Value(bool on) => new Value { Switch = on };

        public override string ToString() =>
            Word ?? Number?.ToString(CultureInfo.InvariantCulture) ?? Switch.ToString();
    }

    [StructLayout(LayoutKind.Sequential)]
    internal struct NativeValue
    {
        internal double Number;
        internal IntPtr Word;
        internal byte IsSwitch;

        internal Value ToManaged()
        {
            if (Word != IntPtr.Zero) return Native.Word(Word);
            return IsSwitch != 0 ? (Value)(Number != 0) : (Value)Number;
        }
    }
}
