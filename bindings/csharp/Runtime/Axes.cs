using System.Runtime.InteropServices;

namespace Sparring
{
    /// <summary>Which way is up in a game, which hand its axes follow, and how long its unit is.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Axes
    {
        /// <summary>As in Unity.</summary>
        public static readonly Axes YUpLeftHanded = new Axes(1, 1, 1);

        /// <summary>As in Godot, MonoGame and Stride.</summary>
        public static readonly Axes YUpRightHanded = new Axes(1, 0, 1);

        /// <summary>As in Blender, and on a map.</summary>
        public static readonly Axes ZUpRightHanded = new Axes(0, 0, 1);

        /// <summary>As in Unreal, whose unit is the centimetre.</summary>
        public static readonly Axes ZUpLeftHanded = new Axes(0, 1, 1);

        readonly byte yUp, leftHanded;
        readonly double unit;

        Axes(byte yUp, byte leftHanded, double unit)
        {
            this.yUp = yUp;
            this.leftHanded = leftHanded;
            this.unit = unit;
        }

        /// <summary>The same axes, for a game whose unit of length is this many metres.</summary>
        public Axes WithUnit(double metres) => new Axes(yUp, leftHanded, metres);
    }
}
