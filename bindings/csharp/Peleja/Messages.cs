namespace Peleja
{
    /// <summary>The engine's errors, warnings and expectations.</summary>
    public static unsafe class Messages
    {
        /// <summary>Sets their language, for every thread: <c>en</c>, as it is at first, or <c>pt-BR</c>.</summary>
        public static void SetLanguage(string language)
        {
            using var scratch = Scratch.Begin();
            Native.Must(Native.peleja_set_message_language(scratch.Text(language)));
        }
    }
}
