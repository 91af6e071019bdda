// Stands in for the little of Unity that the sample uses, and plays the sample for ten seconds of frames.
using System;
using System.IO;
using System.Reflection;

namespace UnityEngine
{
    public class MonoBehaviour { }

    public sealed class TextAsset { public string text; }

    public sealed class Transform { public Vector3 position; }

    // Here because it clashes with Peleja's, as the real one does.
    public enum EventType { }

    public enum PrimitiveType { Capsule }

    public readonly struct Vector3
    {
        private readonly float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public override string ToString() => FormattableString.Invariant($"({x:F1}, {y:F1}, {z:F1})");
    }

    public sealed class GameObject
    {
        public readonly Transform transform = new Transform();

        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject();
    }

    public static class Time { public static readonly float deltaTime = 1f / 50; }

    public static class Debug { public static void Log(object message) => Console.WriteLine(message); }

    internal static class Player
    {
        private static void Main(string[] arguments)
        {
            var duel = new Duel { scenario = new TextAsset { text = File.ReadAllText(arguments[0]) } };
            Send(duel, "Start");
            for (int frame = 0; frame < 500; frame++) Send(duel, "Update");
            Send(duel, "OnDestroy");
        }

        private static void Send(object script, string message) =>
            script.GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(script, null);
    }
}
