//! Types that a host's language has and JSON does not. Only the reader of that language looks at them.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HostType {
    /// The value's [`Kind`](super::Kind) is all there is to its type. An array is then a tuple.
    #[default]
    Literal,
    List,
    Set,
    Map,
    /// The declared type of a null or an unknown.
    String,
    Number,
    Bool,
    /// The host may have converted the value to a type that the document does not show.
    Uncertain,
    /// A number that the host holds with more digits.
    Rounded,
}
