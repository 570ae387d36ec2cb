//! The parsed form of a function marked `#[mpi]`. The header tool reads definitions with it too.

use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{ToTokens, quote};
use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Error, Result, Token, Type, Visibility, parenthesized, parse_quote};

/// What the parentheses of `#[mpi(...)]` hold. `abi/ffi/mod.rs` explains each option.
#[derive(Clone, Default)]
pub struct Options {
    pub large: bool,
    pub anytime: bool,
    pub unlocked: bool,
    pub concurrent: bool,
    pub threaded: bool,
    pub tool: bool,
    pub variadic: bool,
    pub errors: Option<Ident>,
    pub fast_path: Option<Ident>,
    /// Whether the fast path takes a VCI.
    pub in_vci: bool,
    pub also: Vec<Ident>,
    pub nonblocking: Option<Ident>,
    pub persistent: Option<Ident>,
    /// An ABI, and its vendor's name for the function.
    pub vendor: Option<(String, Form)>,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: Ident,
    pub kind: Type,
}

#[derive(Clone)]
pub struct Definition {
    pub attributes: Vec<Attribute>,
    pub visibility: Visibility,
    pub name: Ident,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    /// `None` for a function that is declared and not built.
    pub body: Option<TokenStream>,
}

/// One C name of a definition, without its profiling twin.
#[derive(Clone)]
pub struct Form {
    pub name: String,
    pub large: bool,
}

impl Definition {
    /// Whether it returns a value in place of an error code. Its parameters are then C types.
    pub fn is_plain(&self) -> bool {
        words(&self.returns)[0] != "Result"
    }

    pub fn forms(&self, options: &Options) -> Vec<Form> {
        let names = std::iter::once(&self.name).chain(&options.also);
        let ordinary = names.map(|name| Form { name: name.to_string(), large: false });
        let large = options.large.then(|| Form { name: format!("{}_c", self.name), large: true });
        ordinary.chain(large).collect()
    }

    /// The functions that this defines: itself, or a collective's three, which differ only in their
    /// last parameters and in what they do with the `call` that the body fills in.
    pub fn functions(self, options: Options) -> Vec<(Options, Definition)> {
        let (Some(nonblocking), Some(persistent)) = (&options.nonblocking, &options.persistent)
        else {
            return vec![(options, self)];
        };
        let body = &self.body;
        let function =
            |name: &Ident, added: Vec<Parameter>, [before, after]: [TokenStream; 2]| Definition {
                name: name.clone(),
                parameters: self.parameters.iter().cloned().chain(added).collect(),
                body: Some(quote!({ #before let filled: Result<()> = #body; filled?; #after })),
                ..self.clone()
            };
        let barrier = quote!(stride::coll::Call::new(stride::coll::Kind::Barrier));
        let on_stack = [quote!(let call = &mut #barrier;), quote!(call.run(&comm))];
        let pending = |form: TokenStream| {
            let new = quote!(stride::coll::Pending::new(&comm, stride::coll::Form::#form));
            [
                quote!(let mut pending = #new; let call = pending.call();),
                quote!(request.set(pending.into_request()?)),
            ]
        };
        let request = || parse_quote!(request: Out<Request>);
        let info = parse_quote!(_info: Maybe<Info>);
        let blocking = function(&self.name, Vec::new(), on_stack);
        let started = function(nonblocking, vec![request()], pending(quote!(NonBlocking)));
        let prepared = function(persistent, vec![info, request()], pending(quote!(Persistent)));
        // Open MPI had the persistent ones before the standard did.
        let name = persistent.to_string().replacen("MPI_", "MPIX_", 1);
        let vendor = Some(("openmpi".into(), Form { name, large: false }));
        vec![
            (options.clone(), blocking),
            (options.clone(), started),
            (Options { vendor, ..options }, prepared),
        ]
    }

    /// The parameters that a C caller passes.
    pub fn passed(&self) -> impl Iterator<Item = &Parameter> {
        self.parameters.iter().filter(|parameter| !parameter.is_implied())
    }
}

impl Parameter {
    pub fn is_implied(&self) -> bool {
        words(&self.kind) == ["IsLarge"]
    }
}

/// The identifiers in a type, outermost first.
pub fn words(kind: &Type) -> Vec<String> {
    let tokens = kind.to_token_stream().into_iter();
    tokens.filter(|token| matches!(token, TokenTree::Ident(_))).map(|t| t.to_string()).collect()
}

impl Parse for Options {
    fn parse(input: ParseStream) -> Result<Options> {
        let mut options = Options::default();
        while !input.is_empty() {
            let option: Ident = input.parse()?;
            let value = || input.parse::<Token![=]>().and_then(|_| input.parse::<Ident>());
            match option.to_string().as_str() {
                "large" => options.large = true,
                "anytime" => options.anytime = true,
                "unlocked" => options.unlocked = true,
                "concurrent" => (options.concurrent, options.anytime) = (true, true),
                "threaded" => options.threaded = true,
                "tool" => options.tool = true,
                "variadic" => options.variadic = true,
                "errors" => options.errors = Some(value()?),
                "fast_path" => options.fast_path = Some(value()?),
                "vci_path" => (options.fast_path, options.in_vci) = (Some(value()?), true),
                "nonblocking" => options.nonblocking = Some(value()?),
                "persistent" => options.persistent = Some(value()?),
                "also" => options.also.push(value()?),
                abi @ ("mpich" | "openmpi") => {
                    options.vendor =
                        Some((abi.into(), Form { name: value()?.to_string(), large: false }));
                }
                _ => return Err(Error::new(option.span(), "not an option of #[mpi]")),
            }
            input.parse::<Option<Token![,]>>()?;
        }
        Ok(options)
    }
}

impl Parse for Parameter {
    fn parse(input: ParseStream) -> Result<Parameter> {
        let name = input.parse()?;
        input.parse::<Token![:]>()?;
        Ok(Parameter { name, kind: input.parse()? })
    }
}

impl Parse for Definition {
    fn parse(input: ParseStream) -> Result<Definition> {
        let attributes = input.call(Attribute::parse_outer)?;
        let visibility = input.parse()?;
        input.parse::<Token![fn]>()?;
        let name = input.parse()?;
        let list;
        parenthesized!(list in input);
        let parameters = list.parse_terminated(Parameter::parse, Token![,])?.into_iter().collect();
        input.parse::<Token![->]>()?;
        let returns = input.parse()?;
        let body = match input.parse::<Option<Token![;]>>()? {
            Some(_) => None,
            None => Some(input.parse::<TokenTree>()?.into()),
        };
        Ok(Definition { attributes, visibility, name, parameters, returns, body })
    }
}
