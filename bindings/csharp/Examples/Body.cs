using System;
using Sparring;

/// <summary>Stands in for a game's physics: a car on flat ground, with y up, that turns as far as it grips.</summary>
sealed class Body
{
    public const double Frame = 1.0 / 60.0;
    const double Wheelbase = 2.7, SteerLock = 0.55, Grip = 14.0;

    public CarState State;
    double speed;

    public Body(Pose pose) { PutAt(pose); }

    public void PutAt(Pose pose)
    {
        State = new CarState { Position = pose.Position, Forward = pose.Forward };
        speed = 0;
    }

    public void Drive(CarControls controls)
    {
        var engine = controls.Throttle * Within(190.0 / Math.Abs(speed), 5.8);
        speed += (controls.Reverse ? -engine : engine) * Frame;
        speed -= Within(speed, (controls.Brake * Grip + 0.0006 * speed * speed) * Frame);

        var yawRate = Within(speed * controls.Steer * SteerLock / Wheelbase, Grip / Math.Abs(speed));
        var x = State.Forward.X + State.Forward.Z * yawRate * Frame;
        var z = State.Forward.Z - State.Forward.X * yawRate * Frame;
        var length = Math.Sqrt(x * x + z * z);
        State.Forward = new Vec3(x / length, 0, z / length);
        State.AngularVelocity.Y = yawRate;
        State.Velocity = new Vec3(State.Forward.X * speed, 0, State.Forward.Z * speed);
        State.Position.X += State.Velocity.X * Frame;
        State.Position.Z += State.Velocity.Z * Frame;
    }

    static double Within(double value, double most) => value < -most ? -most : value > most ? most : value;
}
