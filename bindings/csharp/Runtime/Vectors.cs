// Vectors of doubles, which convert to and from the engine's own.

using System;
using System.Runtime.InteropServices;

namespace Sparring
{
    /// <summary>Two numbers.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec2
    {
        public double X, Y;

        public Vec2(double x, double y) { X = x; Y = y; }

        public override string ToString() => FormattableString.Invariant($"({X}, {Y})");
    }

    /// <summary>A point or a direction, in the game's own axes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec3
    {
        public double X, Y, Z;

        public Vec3(double x, double y, double z) { X = x; Y = y; Z = z; }

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");

#if UNITY_5_3_OR_NEWER
        public static implicit operator Vec3(UnityEngine.Vector3 it) => new Vec3(it.x, it.y, it.z);

        public static implicit operator UnityEngine.Vector3(Vec3 it) =>
            new UnityEngine.Vector3((float)it.X, (float)it.Y, (float)it.Z);
#elif GODOT
        public static implicit operator Vec3(Godot.Vector3 it) => new Vec3(it[0], it[1], it[2]);

        public static implicit operator Godot.Vector3(Vec3 it) =>
            new Godot.Vector3((float)it.X, (float)it.Y, (float)it.Z);
#endif
    }

    /// <summary>Four numbers.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec4
    {
        public double X, Y, Z, W;

        public Vec4(double x, double y, double z, double w) { X = x; Y = y; Z = z; W = w; }

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
    }
}
