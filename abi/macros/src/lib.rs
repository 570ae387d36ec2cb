//! The `#[mpi]` attribute. `abi/ffi/mod.rs` shows how to use it.

mod definition;

use definition::{Definition, Form, Options, Parameter, words};
use proc_macro2::{Literal, TokenStream};
use quote::quote;
use syn::parse_macro_input;

#[proc_macro_attribute]
pub fn mpi(
    options: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    let options = parse_macro_input!(options as Options);
    let definition = parse_macro_input!(item as Definition);
    let expand = |(options, function): (Options, Definition)| match function.is_plain() {
        true => plain(&function, &options),
        false => checked(&function, &options),
    };
    definition.functions(options).into_iter().map(expand).collect::<TokenStream>().into()
}

/// A function that cannot fail, such as `MPI_Wtime`: no lock and no checks.
fn plain(definition: &Definition, options: &Options) -> TokenStream {
    let Definition { attributes, visibility, name, parameters, returns, body } = definition;
    let (names, types): (Vec<_>, Vec<_>) = parameters.iter().map(|p| (&p.name, &p.kind)).unzip();
    let signature = quote!((#(#names: #types),*) -> #returns);
    let call = quote!({ #name(#(#names),*) });
    let forms = definition.forms(options);
    let exports = forms.iter().map(|form| export(form, &signature, &call));
    quote! {
        #(#attributes)* #visibility fn #name #signature #body
        #(const _: () = { #exports };)*
    }
}

/// The body as a Rust function of checked values, one function that checks and calls it, and the
/// exported forms, which only widen their arguments.
fn checked(definition: &Definition, options: &Options) -> TokenStream {
    let Definition { attributes, visibility, name, parameters, returns, body } = definition;
    let (passed, kinds): (Vec<_>, Vec<_>) = definition.passed().map(|p| (&p.name, &p.kind)).unzip();
    let forms = definition.forms(options);
    let owner = owner(definition, options);
    let (function, work) = match body {
        Some(body) => {
            let values = parameters
                .iter()
                .map(|Parameter { name, kind }| quote!(#name: <#kind as Kind>::Value));
            let inline = match options.nonblocking {
                Some(_) => quote!(#[inline(always)]),
                None => quote!(#[inline]),
            };
            let function = quote! {
                #(#attributes)*
                #inline
                #[allow(clippy::too_many_arguments)]
                #visibility fn #name(#(#values),*) -> #returns #body
            };
            (function, run(definition, options, &owner))
        }
        None => (listing(&forms), quote!(boundary::unsupported(__call, #owner))),
    };
    let export_form = |form @ Form { name, large }: &Form| {
        let (width, arguments) = match large {
            true => (quote!(Large), quote!(#(#passed,)*)),
            false => (quote!(C), quote!(#(<#kinds as Kind>::widen(#passed),)*)),
        };
        let signature = quote!((#(#passed: <#kinds as Kind>::#width),*) -> c_int);
        let no_vci = options.in_vci.then(|| quote!(None,));
        let fast_path = options.fast_path.as_ref().map(|fast_path| {
            quote!(if let Some(_entered) = boundary::enter_by_fast_path(&CALL) && fast_path::#fast_path(#no_vci #arguments).is_some() {
                return MPI_SUCCESS;
            })
        });
        let exports =
            export(form, &signature, &quote!({ unsafe { #fast_path entry(#arguments &CALL) } }));
        quote! {
            static CALL: boundary::Call = boundary::Call { name: #name, large: #large };
            #exports
        }
    };
    let exports = forms.iter().map(export_form);
    let vendor = options.vendor.as_ref().map(|(abi, form)| {
        let exports = export_form(form);
        quote!(#[cfg(abi = #abi)] const _: () = { #exports };)
    });
    quote! {
        #function
        #[allow(unused_variables, unused_unsafe, clippy::too_many_arguments)]
        const _: () = {
            #[inline(never)]
            unsafe fn entry(
                #(#passed: <#kinds as Kind>::Large,)*
                __call: &'static boundary::Call,
            ) -> c_int {
                unsafe { #work }
            }
            #(const _: () = { #exports };)*
            #vendor
        };
    }
}

fn run(definition: &Definition, options: &Options, owner: &TokenStream) -> TokenStream {
    let Definition { name, returns, .. } = definition;
    let arguments = definition.parameters.iter().map(|parameter @ Parameter { name, kind }| {
        let label = name.to_string();
        let label = label.trim_start_matches('_');
        let raw = if parameter.is_implied() { quote!(()) } else { quote!(#name) };
        quote!(<#kind as Kind>::decode(#raw, Parameter::new(&#label, __call))?)
    });
    let is_outside = options.unlocked || options.concurrent;
    let enter = match (is_outside, options.threaded) {
        (true, _) => quote!(),
        (false, true) => quote!(let _entered = boundary::enter_threaded(__call);),
        (false, false) => quote!(let _entered = boundary::enter(__call);),
    };
    let passed: Vec<_> = definition.passed().map(|parameter| &parameter.name).collect();
    let no_vci = options.in_vci.then(|| quote!(None,));
    let in_vci = options.fast_path.as_ref().filter(|_| options.in_vci).map(|fast_path| {
        quote!(if boundary::in_vci(__call, |vci| fast_path::#fast_path(Some(vci), #(#passed),*)).is_some() {
            return MPI_SUCCESS;
        })
    });
    let fast_path = options.fast_path.as_ref().map(|fast_path| {
        quote!(if boundary::has_fast_path_under_lock() && fast_path::#fast_path(#no_vci #(#passed),*).is_some() {
            return MPI_SUCCESS;
        })
    });
    let require = match (options.anytime, options.tool) {
        (true, _) => quote!(),
        (false, true) => quote!(crate::ffi::tool::require_initialized()?;),
        (false, false) => quote!(boundary::require_initialized()?;),
    };
    let fail = match (options.tool, is_outside) {
        (true, _) => quote!(error.code()),
        (false, true) => quote!(boundary::fail_unlocked(error, __call)),
        (false, false) => quote!(boundary::fail(error, __call, #owner)),
    };
    let body = quote!(|| { #require #name(#(#arguments),*) });
    let outcome = match options.concurrent {
        true => quote!(boundary::concurrently(__call, #body)),
        false => quote!((#body)()),
    };
    quote! {
        #in_vci
        #enter
        #fast_path
        let outcome: #returns = #outcome;
        match outcome {
            Ok(()) => MPI_SUCCESS,
            Err(error) => #fail,
        }
    }
}

/// An expression for the object whose error handler applies, computed only after a failure.
fn owner(definition: &Definition, options: &Options) -> TokenStream {
    let has_handler = |parameter: &&Parameter| {
        let words = words(&parameter.kind);
        let is_owner = |word: &String| ["Comm", "Win", "File", "Session"].contains(&word.as_str());
        words[0] != "Out" && words.iter().any(is_owner)
    };
    let parameter = match &options.errors {
        Some(choice) if choice == "no_file" => return quote!(boundary::Owner::NO_FILE),
        Some(choice) => definition.passed().find(|parameter| parameter.name == *choice),
        None => definition.passed().find(has_handler),
    };
    match parameter {
        Some(Parameter { name, kind }) => quote!(<#kind as Kind>::owner(#name)),
        None if options.errors.is_some() => quote!(compile_error!("`errors` names no parameter")),
        None => quote!(boundary::Owner::Unknown),
    }
}

/// Real functions under both names: rustc would hide an assembler alias.
fn export(form: &Form, signature: &TokenStream, body: &TokenStream) -> TokenStream {
    let (name, profiling_name) = (&form.name, format!("P{}", form.name));
    quote! {
        #[unsafe(export_name = #name)]
        unsafe extern "C" fn public #signature #body
        #[unsafe(export_name = #profiling_name)]
        unsafe extern "C" fn profiling #signature #body
    }
}

/// Adds the names to the section that `stride_unsupported` returns.
fn listing(forms: &[Form]) -> TokenStream {
    let lines: String = forms.iter().map(|form| format!("{}\n", form.name)).collect();
    let (length, bytes) = (lines.len(), Literal::byte_string(lines.as_bytes()));
    quote! {
        const _: () = {
            #[used]
            #[unsafe(link_section = "stride_unsupported_names")]
            static NAMES: [u8; #length] = *#bytes;
        };
    }
}
