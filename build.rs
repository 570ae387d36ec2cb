fn main() {
    const WIDE_FLOAT: &str = "src/datatype/wide_float.c";
    println!("cargo::rerun-if-changed={WIDE_FLOAT}");
    cc::Build::new().file(WIDE_FLOAT).warnings_into_errors(true).compile("wide_float");
}
