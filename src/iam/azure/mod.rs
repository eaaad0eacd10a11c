pub fn read(_: &super::Inputs<'_>) -> Option<Box<dyn super::Estate>> {
    None
}
