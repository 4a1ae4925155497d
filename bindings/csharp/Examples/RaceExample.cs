using System;
using System.Collections.Generic;
using Sparring;

/// <summary>A game with physics of its own: a bot measures the car and practises, and then four race.</summary>
static class RaceExample
{
    static readonly Vec3[] Road =
    {
        new Vec3(0, 0, 0), new Vec3(180, 0, 0), new Vec3(220, 0, -90), new Vec3(110, 0, -110),
        new Vec3(40, 0, -200), new Vec3(-120, 0, -160), new Vec3(-150, 0, -20),
    };

    static void Main()
    {
        var def = new TrackDef { Name = "lakeside", Spline = Spline.Centripetal };
        foreach (var point in Road)
        {
            def.Points.Add(new TrackPoint { Position = point, WidthLeft = 6, WidthRight = 6 });
        }
        var track = new Track(def, Axes.YUpRightHanded);
        var car = Calibrate(track, new CarDef("coupé", 4.5, 1.9));
        var course = new Course(track, car);
        var notes = Notes.FromJson(Practise(course, car));

        var settings = new RaceSettings();
        settings.Set("race.laps", 2);
        using (var race = new Race(course, settings, seed: 7))
        {
            var bodies = new Dictionary<CarId, Body>();
            foreach (var skill in new[] { 0.5, 0.7, 0.9, 1.0 })
            {
                var id = race.AddDriver(new DriverDef(car, skill));
                race.SetNotes(id, notes);
                bodies[id] = new Body(race.StartingPose(id));
            }
            while (!race.IsOver)
            {
                Frame(race, bodies);
                foreach (var it in race.Events())
                {
                    if (it.Kind != RaceEventKind.Finished) continue;
                    var grid = race.Standing(it.Car).Grid;
                    Console.WriteLine($"{it.Position}. from grid slot {grid} in {it.Duration:F9} s");
                }
            }
        }
    }

    static void Frame(Race race, Dictionary<CarId, Body> bodies)
    {
        foreach (var car in bodies) race.Observe(car.Key, car.Value.State);
        race.Step(Body.Frame);
        foreach (var car in bodies)
        {
            car.Value.Drive(race.Controls(car.Key));
            if (race.ResetRequest(car.Key) is Pose pose) car.Value.PutAt(pose);
        }
    }

    static CarDef Calibrate(Track track, CarDef car)
    {
        using (var calibration = new Calibration(track, car))
        {
            var body = new Body(calibration.StartingPose());
            while (true)
            {
                body.Drive(calibration.Step(body.State, Body.Frame));
                if (calibration.ResetRequest() is Pose pose) body.PutAt(pose);
                if (calibration.Result() is CarDef measured) return measured;
            }
        }
    }

    /// <summary>Returns text that a game would ship with the track.</summary>
    static string Practise(Course course, CarDef car)
    {
        var alone = new RaceSettings();
        alone.Set("race.format", "free");
        using (var practice = new Race(course, alone, seed: 1))
        {
            var bot = practice.AddDriver(new DriverDef(car, skill: 1));
            practice.Practise(bot, laps: 5);
            var bodies = new Dictionary<CarId, Body> { [bot] = new Body(practice.StartingPose(bot)) };
            while (practice.PracticeProgress(bot) < 1) Frame(practice, bodies);
            return practice.Notes(bot).ToJson();
        }
    }
}
