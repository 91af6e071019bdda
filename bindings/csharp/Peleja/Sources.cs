using System.Collections.Generic;

namespace Peleja
{
    /// <summary>The files to load, and the values to change in them.</summary>
    public sealed class Sources
    {
        private readonly string entry;
        private readonly bool fromDisk;
        private readonly List<(string Name, byte[] Bytes)> files = new List<(string, byte[])>();
        private readonly List<(string Path, string Value)> overrides = new List<(string, string)>();

        private Sources(string entry, bool fromDisk) => (this.entry, this.fromDisk) = (entry, fromDisk);

        /// <summary>Starts from a file that <see cref="File(string, string)"/> adds, and never reads the disk.</summary>
        public static Sources InMemory(string entry) => new Sources(entry, false);

        /// <summary>A file on the disk and whatever it includes, or every content file under a folder.</summary>
        public static Sources OnDisk(string path) => new Sources(path, true);

        /// <summary>Adds a file that the entry or an <c>include</c> can name.</summary>
        public Sources File(string name, string text) => File(name, Scratch.Utf8.GetBytes(text));

        /// <inheritdoc cref="File(string, string)"/>
        public Sources File(string name, byte[] bytes)
        {
            files.Add((name, bytes));
            return this;
        }

        /// <summary>Changes one value, at a path such as <c>units.ogre.stats.agility</c>, to JSON or else text.</summary>
        public Sources Set(string path, string value)
        {
            overrides.Add((path, value));
            return this;
        }

        internal unsafe Native.Sources Raw(Scratch scratch)
        {
            var raw = new Native.Sources
            {
                entry = scratch.Text(entry),
                files = scratch.Room<Native.File>(files.Count),
                overrides = scratch.Room<Native.Override>(overrides.Count),
                from_disk = Native.Flag(fromDisk),
            };
            foreach (var (name, bytes) in files)
            {
                raw.files[raw.file_count++] =
                    new Native.File { name = scratch.Text(name), bytes = scratch.Copy<byte>(bytes), length = (nuint)bytes.Length };
            }
            foreach (var (path, value) in overrides)
            {
                raw.overrides[raw.override_count++] = new Native.Override { path = scratch.Text(path), value = scratch.Text(value) };
            }
            return raw;
        }
    }
}
