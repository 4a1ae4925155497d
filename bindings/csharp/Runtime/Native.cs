using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text;

namespace Sparring
{
    /// <summary>The C interface. Its functions are in the generated part.</summary>
    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "sparring_c";
#endif

        static readonly Dictionary<IntPtr, string> Words = new Dictionary<IntPtr, string>();

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static void Check(Status status)
        {
            if (status != Status.Ok) throw Refusal(status);
        }

        internal static SparringException IsNull(string name) =>
            new SparringException(Status.Input, $"the {name} is null");

        /// <summary>One of the library's own few words, which last for ever.</summary>
        internal static string Word(IntPtr at)
        {
            lock (Words)
            {
                string word;
                return Words.TryGetValue(at, out word) ? word : Words[at] = TextAt(at);
            }
        }

        internal static string Text(Buffer<byte> buffer) =>
            Encoding.UTF8.GetString(buffer.Items, 0, (int)buffer.Count - 1);

        /// <summary>Without the name of the C function, since the stack trace has the method's.</summary>
        static SparringException Refusal(Status status)
        {
            var text = TextAt(sparring_last_error());
            return new SparringException(status, text.Substring(text.IndexOf(' ') + 1));
        }

        static string TextAt(IntPtr at)
        {
            var bytes = new List<byte>();
            while (Marshal.ReadByte(at, bytes.Count) != 0) bytes.Add(Marshal.ReadByte(at, bytes.Count));
            return Encoding.UTF8.GetString(bytes.ToArray());
        }

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        static extern IntPtr sparring_last_error();
    }
}
