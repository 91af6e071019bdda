//! Each type that a question can be answered with, and how each language says it. `$` stands for the call to the layer below.

/// An answer in one language.
#[derive(Clone, Copy)]
pub struct Reply {
    /// In the wrapper's signature.
    pub declared: &'static str,
    /// What the wrapper gives back.
    pub made: &'static str,
}

const fn reply(declared: &'static str, made: &'static str) -> Reply {
    Reply { declared, made }
}

impl Reply {
    pub fn of(self, call: &str) -> String {
        self.made.replace('$', call)
    }
}

/// C writes to a last parameter, `result`. In C#, `$` is that variable, and in Dart a function that makes the call.
pub struct Answer {
    /// As the shared layer writes it.
    pub rust: &'static str,
    pub c: Reply,
    pub csharp: Reply,
    /// The type of C#'s `result`.
    pub csharp_raw: &'static str,
    pub dart: Reply,
    pub wasm: Reply,
    /// `#` stands for the question's name.
    pub typescript: Reply,
    pub python: Reply,
    /// In Python's stubs.
    pub stub: &'static str,
    pub godot: Reply,
}

const TEXT: Answer = Answer {
    rust: "Result<String>",
    c: reply("*mut c_char", "crate::memory::give_text(&$?)"),
    csharp: reply("string", "Take($)"),
    csharp_raw: "byte*",
    dart: reply("String", "_askText($)"),
    wasm: reply("String", "Ok($?)"),
    typescript: reply("string", "$"),
    python: reply("String", "Ok($?)"),
    stub: "str",
    godot: reply("String", "$"),
};

/// A text whose method's name ends in `_json`, which is always an object. C and C# leave it to their users to parse.
pub const JSON: Answer = Answer {
    dart: reply("Json", "_askObject($)"),
    typescript: reply("documents.Battle#", "decode($)"),
    python: reply("Py<PyAny>", "crate::values::document(&$?)"),
    stub: "_Json",
    godot: reply("VarDictionary", "$.map(|json| decoded(&json))"),
    ..TEXT
};

pub const ANSWERS: &[Answer] = &[
    TEXT,
    Answer {
        rust: "Result<bool>",
        c: reply("bool", "$"),
        csharp: reply("bool", "$ != 0"),
        csharp_raw: "byte",
        dart: reply("bool", "_ask<Bool, bool>(1, $, (result) => result.value)"),
        wasm: reply("bool", "Ok($?)"),
        typescript: reply("boolean", "$"),
        python: reply("bool", "Ok($?)"),
        stub: "bool",
        godot: reply("bool", "$"),
    },
    Answer {
        rust: "Result<Millionths>",
        c: reply("Millionths", "$"),
        csharp: reply("Number", "Number.FromMillionths($)"),
        csharp_raw: "long",
        dart: reply("double", "_toDouble(_askMillionths($))"),
        wasm: reply("f64", "Ok(number::to_f64($?))"),
        typescript: reply("number", "$"),
        python: reply("f64", "Ok(number::to_f64($?))"),
        stub: "float",
        godot: reply("f64", "$.map(number::to_f64)"),
    },
    Answer {
        rust: "Result<Position>",
        c: reply("Position", "$"),
        csharp: reply("Position", "new Position($)"),
        csharp_raw: "Native.Position",
        dart: reply(
            "Position",
            "_ask<c.Position, Position>(sizeOf<c.Position>(), $, (result) => _toPosition(result.ref))",
        ),
        wasm: reply("Vec<f64>", "Ok($?.to_f64().into())"),
        typescript: reply("Position", "positionOf($)"),
        python: reply("(f64, f64)", "Ok($?.to_f64().into())"),
        stub: "Position",
        godot: reply("Vector2", "$.map(crate::values::vector)"),
    },
];
