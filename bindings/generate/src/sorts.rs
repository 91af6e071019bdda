//! Each type that a host call can take, and how each language says it. `$` stands for the parameter's name.

/// One parameter in one language.
#[derive(Clone, Copy)]
pub struct Words {
    /// In the wrapper's signature.
    pub declared: &'static str,
    /// A statement that must come before the call, if any.
    pub before: &'static str,
    /// In the call to the layer below.
    pub passed: &'static str,
}

pub const fn words(declared: &'static str, passed: &'static str) -> Words {
    Words { declared, before: "", passed }
}

impl Words {
    const fn after(self, before: &'static str) -> Self {
        Self { before, ..self }
    }
}

/// C# and Dart call C, and TypeScript calls the WebAssembly module. The rest call the shared layer.
pub struct Sort {
    /// As the shared layer writes it.
    pub rust: &'static str,
    pub c: Words,
    pub csharp: Words,
    pub dart: Words,
    pub wasm: Words,
    pub typescript: Words,
    pub python: Words,
    /// In Python's stubs.
    pub stub: &'static str,
    pub godot: Words,
}

pub const SORTS: &[Sort] = &[
    Sort {
        rust: "UnitHandle",
        c: words("$: UnitHandle", "$"),
        csharp: words("UnitId $", "$.Bits"),
        dart: words("UnitId $", "$._bits"),
        wasm: words("$: UnitHandle", "$"),
        typescript: words("$: UnitId", "$"),
        python: words("$: Unit", "$.within(&self.0)?"),
        stub: "$: _Unit",
        godot: words("$: i64", "$.cast_unsigned()"),
    },
    Sort {
        rust: "&[UnitHandle]",
        c: words("$: *const UnitHandle, $_count: usize", "list($, $_count, \"$\")?"),
        csharp: words(
            "params UnitId[] $",
            "scratch.Copy<ulong>(MemoryMarshal.Cast<UnitId, ulong>($)), (nuint)$.Length",
        ),
        dart: words("List<UnitId> $", "_toHandles(scratch, $), $.length"),
        wasm: words("$: &[UnitHandle]", "$"),
        typescript: words("$: readonly UnitId[]", "BigUint64Array.from($)"),
        python: words("$: Vec<Unit>", "&handles(&$, &self.0)?"),
        stub: "$: Sequence[_Unit]",
        godot: words("$: PackedInt64Array", "&handles(&$)"),
    },
    Sort {
        rust: "u32",
        c: words("$: u32", "$"),
        csharp: words("uint $", "$"),
        dart: words("int $", "_toUint32($, '$')"),
        wasm: words("$: f64", "whole($, \"`$`\")?"),
        typescript: words("$: number", "$"),
        python: words("$: u32", "$"),
        stub: "$: int",
        godot: words("$: u32", "$"),
    },
    Sort {
        rust: "u64",
        c: words("$: u64", "$"),
        csharp: words("ulong $", "$"),
        dart: words("int $", "$"),
        wasm: words("$: f64", "whole($, \"`$`\")?"),
        typescript: words("$: number", "$"),
        python: words("$: u64", "$"),
        stub: "$: int",
        godot: words("$: i64", "$.cast_unsigned()"),
    },
    Sort {
        rust: "Millionths",
        c: words("$: Millionths", "$"),
        csharp: words("Number $", "$.Millionths"),
        dart: words("num $", "_toMillionths($)"),
        wasm: words("$: f64", "number::from_f64($)?"),
        typescript: words("$: number", "$"),
        python: words("$: f64", "number::from_f64($)?"),
        stub: "$: float",
        godot: words("$: f64", "number::from_f64($)?"),
    },
    Sort {
        rust: "&str",
        c: words("$: *const c_char", "text($, \"$\")?"),
        csharp: words("string $", "scratch.Text($)"),
        dart: words("String $", "scratch.text($)"),
        wasm: words("$: &str", "$"),
        typescript: words("$: string", "$"),
        python: words("$: &str", "$"),
        stub: "$: str",
        godot: words("$: String", "&$"),
    },
    Sort {
        rust: "Position",
        c: words("$_x: Millionths, $_y: Millionths", "Position { x: $_x, y: $_y }"),
        csharp: words("Position $", "$.X.Millionths, $.Y.Millionths"),
        dart: words("Position $", "_toMillionths($.x), _toMillionths($.y)"),
        wasm: words("$_x: f64, $_y: f64", "Position::from_f64($_x, $_y)?"),
        typescript: words("$: Position", "$.x, $.y").after("keys.position($);"),
        python: words("$: [f64; 2]", "position($)?"),
        stub: "$: Position",
        godot: words("$: Vector2", "position($)?"),
    },
    Sort {
        rust: "&[Position]",
        c: words(
            "$_xy: *const Millionths, $_xy_count: usize",
            "&Position::from_pairs(list($_xy, $_xy_count, \"$\")?, Ok)?",
        ),
        csharp: words(
            "System.ReadOnlySpan<Position> $",
            "scratch.Copy<long>(MemoryMarshal.Cast<Position, long>($)), (nuint)(2 * $.Length)",
        ),
        dart: words("List<Position> $", "_toCoordinates(scratch, $), 2 * $.length"),
        wasm: words("$: &[f64]", "&Position::from_pairs($, number::from_f64)?"),
        typescript: words("$: readonly Position[]", "Float64Array.from($.flatMap((at) => [at.x, at.y]))"),
        python: words("$: Vec<[f64; 2]>", "&$.into_iter().map(position).collect::<Result<Vec<_>>>()?"),
        stub: "$: Sequence[Position]",
        godot: words("$: PackedVector2Array", "&crate::values::positions(&$)?"),
    },
    Sort {
        rust: "Control",
        c: words("$: *const c_char", "keyword(text($, \"$\")?)?"),
        csharp: words("Control $, uint? playouts = null", "scratch.Text(TextOf($, playouts))"),
        dart: words("Control $, {int? playouts}", "scratch.text($._text(playouts))"),
        wasm: words("$: &str", "keyword($)?"),
        typescript: words("$: options.Control", "$"),
        python: words("$: &str", "keyword($)?"),
        stub: "$: str",
        godot: words("$: String", "keyword(&$)?"),
    },
    Sort {
        rust: "Detail",
        c: words("$: *const c_char", "keyword(text($, \"$\")?)?"),
        csharp: words("Detail $", "scratch.Text($.ToString().ToLowerInvariant())"),
        dart: words("Detail $", "scratch.text($.name)"),
        wasm: words("$: &str", "keyword($)?"),
        typescript: words("$: options.Detail", "$"),
        python: words("$: &str", "keyword($)?"),
        stub: "$: Literal[\"off\", \"events\", \"explanations\"]",
        godot: words("$: String", "keyword(&$)?"),
    },
    Sort {
        rust: "Aim",
        c: words("$: *const Target", "(*crate::memory::input($, \"$\")?).into()"),
        csharp: words("Target $", "&$.Raw"),
        dart: words("UnitId $", "_toTarget(scratch, $, null)"),
        wasm: words("", "self.draft.target()"),
        typescript: words("$: UnitId | Position", "").after("aim(this.raw, $);"),
        python: words("$: Target", "$.within(&self.0)?"),
        stub: "$: _Unit | Position",
        godot: words("$: Variant", "aim(&$)?"),
    },
    Sort {
        rust: "&[(String,Number)]",
        c: words("$: *const Param, $_count: usize", "&read_params($, $_count)?"),
        csharp: words("IReadOnlyDictionary<string, Number> $", "scratch.Params($), (nuint)$.Count"),
        dart: words("Map<String, num> $", "_toParams(scratch, $), $.length"),
        wasm: words("$_names: Vec<String>, $: &[f64]", "&read_params($_names, $)?"),
        typescript: words(
            "$: Readonly<Record<string, number>>",
            "Object.keys($), Float64Array.from(Object.values($))",
        )
        .after("keys.asRecord($, \"$\");"),
        python: words("$: &Bound<PyMapping>", "&named_numbers($)?"),
        stub: "$: Mapping[str, float]",
        godot: words("$: AnyDictionary", "&named_numbers(&$, \"param\")?"),
    },
    Sort {
        rust: "&Order",
        c: words("$: *const Order", "&read_order($)?"),
        csharp: words("in Order $", "&$Raw").after("var $Raw = $.Raw(scratch);"),
        dart: words("Order $", "$._raw(scratch)"),
        wasm: words("", "&self.draft.order()"),
        typescript: words("$: options.Order", "").after("draft(this.raw, $);"),
        python: words("$: Order", "&$.within(&self.0)?"),
        stub: "$: Order",
        godot: words("$: Gd<PelejaOrder>", "&$.bind().checked()?"),
    },
    Sort {
        rust: "&Effect",
        c: words("$: *const Effect", "&read_effect($)?"),
        csharp: words("in Effect $", "&$Raw").after("var $Raw = $.Raw(scratch);"),
        dart: words("Effect $", "$._raw(scratch)"),
        wasm: words(
            "kind: &str, name: Option<String>, amount: Option<f64>, stacks: Option<f64>, duration: Option<f64>",
            "&read_effect(kind, name, amount, stacks, duration)?",
        ),
        typescript: words("$: Effect", "$.type, ...partsOf($)"),
        python: words("$: &Effect", "&$.0"),
        stub: "$: Effect",
        godot: words("$: Gd<PelejaEffect>", "&$.bind().effect.clone()?"),
    },
];
