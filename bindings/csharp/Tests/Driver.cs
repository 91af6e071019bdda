using System.Text;
using Peleja;

internal static class Driver
{
    private const ulong StepLimit = 10_000;

    public static void Serve()
    {
        var files = new Dictionary<string, byte[]>();
        using var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
        while (input.ReadLine() is { } line)
        {
            switch (line.Split('\t'))
            {
                case ["file", var name, var path]:
                    files[name] = File.ReadAllBytes(path);
                    break;
                case ["play", var entry, var steps, var path]:
                    Play(files.Aggregate(Sources.InMemory(entry), (all, file) => all.File(file.Key, file.Value)), ulong.Parse(steps), path);
                    break;
                case ["finish", var path]:
                    using (var battle = Battle.Load(File.ReadAllBytes(path))) Finish(battle, 0);
                    break;
                default:
                    throw new InvalidDataException($"unknown request {line}");
            }
        }
    }

    private static void Play(Sources sources, ulong steps, string path)
    {
        using var content = Content.Load(sources);
        using var battle = new Battle(content);
        int hits = PlayUntil(battle, steps);
        File.WriteAllBytes(path, battle.Save());
        Finish(battle, hits);
    }

    private static void Finish(Battle battle, int hits)
    {
        hits += PlayUntil(battle, StepLimit);
        Console.WriteLine($"{battle.Checksum():x16} {battle.Standing.Steps} {hits}");
    }

    private static int PlayUntil(Battle battle, ulong steps)
    {
        var (hits, events, standing) = (0, new List<EventRow>(), battle.Standing);
        while (!standing.IsOver && standing.Steps < steps)
        {
            standing = battle.Step();
            hits += battle.GetEvents(events).Count(row => row.Kind == EventType.Damage);
        }
        return hits;
    }
}
