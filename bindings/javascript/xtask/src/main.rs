//! Does the work of the `wasm-bindgen` command, so that nobody has to install the matching release of it.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: peleja-wasm-xtask MODULE FOLDER".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name("peleja")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        // Checks the type of each argument, or a number in place of a text would corrupt the module's memory.
        .debug(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
