//! Finds the functions, kinds and tables in `abi/ffi`. It reads tokens, so nothing is compiled.

use crate::Result;
use crate::definition::{Definition, Options};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::collections::HashMap;
use std::path::Path;

/// A kind's two C types as Rust text. That of a generic kind may mention `K::C`, `K::Large` or `F`.
pub struct Widths {
    pub ordinary: String,
    pub large: String,
}

#[derive(Default)]
pub struct Source {
    pub functions: Vec<(Options, Definition)>,
    pub kinds: HashMap<String, Widths>,
    /// Each table of constants, with the name of its macro.
    pub tables: Vec<(String, TokenStream)>,
}

impl Source {
    pub fn read(root: &Path) -> Result<Source> {
        let mut source = Source::default();
        source.add_path(root)?;
        Ok(source)
    }

    fn add_path(&mut self, path: &Path) -> Result<()> {
        if path.is_dir() {
            let entries = path.read_dir()?.map(|entry| entry.map(|entry| entry.path()));
            let mut paths = entries.collect::<std::io::Result<Vec<_>>>()?;
            paths.sort();
            return paths.iter().try_for_each(|path| self.add_path(path));
        }
        if path.extension().is_some_and(|extension| extension == "rs") {
            self.add_file(path).map_err(|error| format!("{}: {error}", path.display()))?;
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        let tokens = split(std::fs::read_to_string(path)?.parse()?);
        let items = tokens.split_inclusive(|token| match token {
            TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
            other => is(other, ";"),
        });
        items.into_iter().try_for_each(|item| self.add_item(item))
    }

    fn add_item(&mut self, item: &[TokenTree]) -> Result<()> {
        match item {
            [hash, TokenTree::Group(attribute), rest @ ..] if is(hash, "#") => {
                match split(attribute.stream()).as_slice() {
                    [name, options @ ..] if is(name, "mpi") => {
                        let options = syn::parse2(options.iter().flat_map(inside).collect())?;
                        let definition: Definition = syn::parse2(rest.iter().cloned().collect())?;
                        self.functions.extend(definition.functions(options));
                    }
                    _ => self.add_item(rest)?,
                }
            }
            [hash, _bang, _inner_attribute, rest @ ..] if is(hash, "#") => self.add_item(rest)?,
            [name, bang, content, ..] if is(bang, "!") => match name.to_string().as_str() {
                "kind" | "object_kind" | "handle_kind" => self.add_kind_head(&inside(content)),
                table @ ("integers" | "error_classes" | "casts" | "handles") => {
                    self.tables.push((table.into(), inside(content).into_iter().collect()));
                }
                _ => {}
            },
            [keyword, .., body] if is(keyword, "impl") => self.add_impl(item, &inside(body)),
            _ => {}
        }
        Ok(())
    }

    /// `Name(ordinary | large)`, after any doc comment.
    fn add_kind_head(&mut self, content: &[TokenTree]) {
        if let Some([name, types]) = content.chunks(2).find(|pair| !is(&pair[0], "#")) {
            let types = text(&inside(types));
            let (ordinary, large) = types.split_once('|').unwrap_or((&types, &types));
            self.kinds.insert(
                name.to_string(),
                Widths { ordinary: ordinary.into(), large: large.into() },
            );
        }
    }

    fn add_impl(&mut self, head: &[TokenTree], body: &[TokenTree]) {
        let name = head.windows(3).find(|at| is(&at[0], "Kind") && is(&at[1], "for"));
        let associated = |wanted: &str| {
            body.split(|token| is(token, ";")).find_map(|item| match item {
                [keyword, name, _, value @ ..] if is(keyword, "type") && is(name, wanted) => {
                    Some(text(value))
                }
                _ => None,
            })
        };
        if let (Some(name), Some(ordinary), Some(large)) =
            (name, associated("C"), associated("Large"))
        {
            self.kinds.insert(name[2].to_string(), Widths { ordinary, large });
        }
    }
}

fn is(token: &TokenTree, word: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == word
}

fn split(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

fn inside(token: &TokenTree) -> Vec<TokenTree> {
    match token {
        TokenTree::Group(group) => split(group.stream()),
        _ => Vec::new(),
    }
}

fn text(tokens: &[TokenTree]) -> String {
    tokens.iter().cloned().collect::<TokenStream>().to_string()
}
