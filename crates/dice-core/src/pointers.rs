/// Implements a game's `Strategy` for each reference and box of its own `dyn` form, with the
/// methods given. A generic `impl` for `&S` would overlap with the one for closures.
#[doc(hidden)]
#[macro_export]
macro_rules! impl_for_dyn_pointers {
    ($name:ident $methods:tt) => {
        impl $name for &(dyn $name + '_) $methods
        impl $name for &(dyn $name + Send + Sync + '_) $methods
        impl $name for Box<dyn $name + '_> $methods
        impl $name for Box<dyn $name + Send + '_> $methods
        impl $name for Box<dyn $name + Send + Sync + '_> $methods
    };
}
