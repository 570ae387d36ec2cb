//! The prototypes, which all ABIs share. Kinds are resolved to plain Rust signatures for cbindgen.

use crate::Result;
use crate::definition::{Definition, Form, Options, words};
use crate::source::Source;
use cbindgen::{Builder, Config, FunctionConfig, Language, Layout};
use quote::ToTokens;

pub fn text(source: &Source) -> Result<String> {
    let mut functions = Vec::new();
    for (options, definition) in &source.functions {
        for form in definition.forms(options) {
            let signature = signature(source, options, definition, &form)?;
            functions.push((form.name, signature));
        }
    }
    functions.sort();
    let mut rust = String::new();
    for prefix in ["", "P"] {
        for (name, signature) in &functions {
            rust += &format!(
                "#[no_mangle] pub unsafe extern \"C\" fn {prefix}{name}{signature} {{}}\n"
            );
        }
    }
    translate(&rust)
}

fn signature(
    source: &Source,
    options: &Options,
    definition: &Definition,
    form: &Form,
) -> Result<String> {
    let mut parameters = Vec::new();
    for parameter in definition.passed() {
        let c_type = match definition.is_plain() {
            true => parameter.kind.to_token_stream().to_string(),
            false => resolve(source, &words(&parameter.kind), form.large).ok_or_else(|| {
                format!("{}: the kind of {} is unknown", form.name, parameter.name)
            })?,
        };
        parameters
            .push(format!("{}: {c_type}", parameter.name.to_string().trim_start_matches('_')));
    }
    parameters.extend(options.variadic.then(|| "...".into()));
    let returns = match definition.is_plain() {
        true => definition.returns.to_token_stream().to_string(),
        false => "c_int".into(),
    };
    Ok(format!("({}) -> {returns}", parameters.join(", ")))
}

/// The C type of a kind such as `Out<Maybe<Count>>`, which comes as its three words.
pub fn resolve(source: &Source, words: &[String], large: bool) -> Option<String> {
    let (outer, inner) = words.split_first()?;
    let widths = source.kinds.get(outer)?;
    let template = if large { &widths.large } else { &widths.ordinary };
    Some(match template.split_once("K ::") {
        Some((pointer, _)) => format!("{pointer} {}", resolve(source, inner, large)?),
        // In C the names of callbacks are types of functions, not of pointers to them.
        None if template.starts_with("Option") => format!("*mut {}", inner.first()?),
        None => template.clone(),
    })
}

fn translate(rust: &str) -> Result<String> {
    let path = std::env::temp_dir().join(format!("stride-header-{}.rs", std::process::id()));
    std::fs::write(&path, rust)?;
    let config = Config {
        language: Language::C,
        no_includes: true,
        function: FunctionConfig { args: Layout::Horizontal, ..Default::default() },
        ..Default::default()
    };
    let bindings = Builder::new().with_config(config).with_src(&path).generate();
    std::fs::remove_file(&path)?;
    let mut header = Vec::new();
    bindings?.write(&mut header);
    Ok(String::from_utf8(header)?.replace("\n\n", "\n"))
}
