using System;
using Sparring;

/// <summary>A game with a flight model and air of its own: a bot finds the thermal near a cloud, and climbs.</summary>
static class ThermalExample
{
    const double Frame = 1.0 / 30.0;

    static void Main()
    {
        var plain = new HeightMap(new Vec3(), 2000, 3, new float[9], Axes.YUpRightHanded);
        var launch = new Pose { Position = new Vec3(900, 0, 900), Forward = new Vec3(1, 0, 0) };
        var settings = new SkySettings();
        var site = new Site(plain, new SiteDef { Launch = launch }, settings);
        using (var sky = new Sky(site, settings, seed: 1))
        {
            // Speed and sink in m/s, from the stall up.
            var bot = sky.AddPilot(new PilotDef
            {
                Polar = { new Vec2(8.3, 1.2), new Vec2(10.5, 0.9), new Vec2(14, 1.1), new Vec2(22, 3.2) },
                VariometerLag = 0,
            });
            sky.SetClouds(new[] { new Cloud { Id = 1, Position = new Vec3(1500, 2000, 990) } });

            var glider = new Senses { Position = new Vec3(1000, 500, 900) };
            for (var frame = 0; frame < 300 * 30; frame++)
            {
                Fly(glider, sky.Controls(bot));
                sky.Observe(bot, glider);
                sky.Step(Frame);
            }
            var name = site.BotName(0, "en", seed: 1);
            Console.WriteLine($"{name}: {sky.Report(bot).Mode}, {glider.Height - 500:F9} m gained");
        }
    }

    /// <summary>Stands in for a game's flight model and air. Roll sets the bank, and pitch the speed.</summary>
    static void Fly(Senses glider, GliderControls controls)
    {
        glider.Bank += (controls.Roll - glider.Bank) * Frame / 0.6;
        double bank = glider.Bank, speed = 11.0 + 3.0 * controls.Pitch;
        var turn = 9.81 * bank * (1.0 + 0.5 * bank * bank) / speed * Frame;
        double x = glider.Forward.X + glider.Forward.Z * turn, z = glider.Forward.Z - glider.Forward.X * turn;
        glider.Forward = new Vec3(x / Math.Sqrt(x * x + z * z), 0, z / Math.Sqrt(x * x + z * z));

        double east = glider.Position.X - 1500, south = glider.Position.Z - 1100;
        var spread = 1.0 + (east * east + south * south) / 12000;
        var climb = 4.0 / (spread * spread) - 0.9 - bank * bank - 0.015 * (speed - 10.5) * (speed - 10.5);
        glider.Velocity = new Vec3(speed * glider.Forward.X, climb, speed * glider.Forward.Z);
        glider.Position.X += glider.Velocity.X * Frame;
        glider.Position.Y += glider.Velocity.Y * Frame;
        glider.Position.Z += glider.Velocity.Z * Frame;
        glider.Airspeed = speed;
        glider.Variometer = climb;
        glider.Height = glider.Position.Y;
    }
}
