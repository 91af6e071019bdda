using System;
using static Peleja.Native;

namespace Peleja
{
    /// <summary>A section of content.</summary>
    public enum Section
    {
        /// <summary><c>units</c>.</summary>
        Unit,
        /// <summary><c>abilities</c>.</summary>
        Ability,
        /// <summary><c>statuses</c>.</summary>
        Status,
        /// <summary><c>items</c>.</summary>
        Item,
        /// <summary><c>damage_types</c>.</summary>
        DamageType,
    }

    /// <summary>A game's definitions, and perhaps a scenario. It never changes, and battles outlive its disposal.</summary>
    public sealed unsafe class Content : IDisposable
    {
        private readonly ContentInfo info;

        internal Content(ContentHandle handle)
        {
            ContentInfo read;
            Must(peleja_content_info(handle, &read));
            Handle = handle;
            info = read;
        }

        internal ContentHandle Handle { get; }

        /// <summary>Whether it has <c>mode</c> and <c>teams</c>.</summary>
        public bool IsScenario => info.is_scenario != 0;

        /// <summary>The scenario's <c>seed</c>.</summary>
        public ulong Seed => info.seed;

        /// <summary>How many times a second to step a real-time battle.</summary>
        public int TickRate => (int)info.tick_rate;

        /// <summary>The game time in one round.</summary>
        public Number RoundSeconds => Number.FromMillionths(info.round_seconds);

        /// <summary>Checks and compiles content.</summary>
        /// <exception cref="PelejaException">With a report of every fault.</exception>
        public static Content Load(Sources sources)
        {
            using var scratch = Scratch.Begin();
            var raw = sources.Raw(scratch);
            Must(peleja_content_load(&raw, out var content));
            return new Content(content);
        }

        /// <summary>Loads one file's text.</summary>
        public static Content FromJson(string text) => Load(Sources.InMemory("content.json").File("content.json", text));

        /// <summary>Loads complete sources as the next revision, for <see cref="Battle.Reload"/>.</summary>
        public Content Revise(Sources sources)
        {
            using var scratch = Scratch.Begin();
            var raw = sources.Raw(scratch);
            Must(peleja_content_revise(Handle, &raw, out var revised));
            return new Content(revised);
        }

        /// <summary>What loads but probably does not do what its author meant: a list, each with a code, message, file, line, column and help.</summary>
        public string WarningsJson()
        {
            byte* json;
            Must(peleja_content_warnings_json(Handle, &json));
            return Take(json);
        }

        /// <summary>The list of a section's definitions, each as <see cref="DefinitionJson"/> gives it.</summary>
        public string DefinitionsJson(Section section)
        {
            using var scratch = Scratch.Begin();
            byte* json;
            Must(peleja_content_definitions_json(Handle, scratch.Text(Word(section)), &json));
            return Take(json);
        }

        /// <summary>A definition's id, display name, description, colour, icon, tags and metadata.</summary>
        public string DefinitionJson(Section section, string id)
        {
            using var scratch = Scratch.Begin();
            byte* json;
            Must(peleja_content_definition_json(Handle, scratch.Text(Word(section)), scratch.Text(id), &json));
            return Take(json);
        }

        /// <summary>A tooltip: what a definition does, in words made from its rules, in <c>en</c> or <c>pt-BR</c>.</summary>
        public string Describe(Section section, string id, string language = "en")
        {
            using var scratch = Scratch.Begin();
            byte* tooltip;
            Must(peleja_content_describe(Handle, scratch.Text(Word(section)), scratch.Text(id), scratch.Text(language), &tooltip));
            return Take(tooltip);
        }

        /// <inheritdoc/>
        public void Dispose() => Handle.Dispose();

        private static string Word(Section section) =>
            section == Section.DamageType ? "damage_type" : section.ToString().ToLowerInvariant();
    }
}
