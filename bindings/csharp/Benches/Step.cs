using System;
using System.Diagnostics;
using Sparring;

/// <summary>Prints what a frame of 20 bots costs, in microseconds. <c>bindings/bench.py</c> compares them.</summary>
static class Step
{
    const int Cars = 20, WarmUp = 3000, Frames = 18000;

    static void Main()
    {
        var car = new CarDef("gt", 4.5, 1.9);
        var settings = new RaceSettings();
        settings.Set("race.laps", 100);
        var race = new Race(new Course(Track.BuiltIn("demo", Axes.YUpRightHanded), car), settings, 7);
        var ids = new CarId[Cars];
        var bodies = new Body[Cars];
        for (var i = 0; i < Cars; i++)
        {
            ids[i] = race.AddDriver(new DriverDef(car, 0.5 + 0.025 * i));
            bodies[i] = new Body(race.StartingPose(ids[i]));
        }
        var states = new CarState[Cars];
        var controls = new CarControls[Cars];
        var began = TimeSpan.Zero;
        for (var frame = -WarmUp; frame < Frames; frame++)
        {
            if (frame == 0) began = Process.GetCurrentProcess().TotalProcessorTime;
            for (var i = 0; i < Cars; i++) states[i] = bodies[i].State;
            race.ObserveMany(ids, states);
            race.Step(Body.Frame);
            race.ControlsMany(ids, controls);
            for (var i = 0; i < Cars; i++) bodies[i].Drive(controls[i]);
        }
        var taken = Process.GetCurrentProcess().TotalProcessorTime - began;
        Console.WriteLine($"{1e3 * taken.TotalMilliseconds / Frames:F2}");
    }
}
