//! Datatypes: constructors, the normal form, copy kernels and reduction kernels.
