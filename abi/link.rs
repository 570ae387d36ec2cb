//! The build script of all three libraries: it gives each the name that programs ask for.

fn main() {
    let soname = match env!("CARGO_PKG_NAME") {
        "stride-mpich" => "libmpi.so.12",
        "stride-standard" => "libmpi_abi.so.1",
        "stride-openmpi" => "libmpi.so.40",
        other => panic!("{other} is not an ABI"),
    };
    // For the names that only one vendor has.
    let abi = env!("CARGO_PKG_NAME").trim_start_matches("stride-");
    println!(r#"cargo::rustc-check-cfg=cfg(abi, values("mpich", "standard", "openmpi"))"#);
    println!(r#"cargo::rustc-cfg=abi="{abi}""#);
    // Plain -Bsymbolic would break the copy relocations by which programs take exported data.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,{soname},-Bsymbolic-functions");
    // UCX keeps a log handler of ours, which `dlclose` must not take away.
    println!("cargo::rustc-cdylib-link-arg=-Wl,-z,nodelete");
    println!("cargo::rerun-if-changed=../link.rs");
}
