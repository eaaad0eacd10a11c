//! `coversBucket`: whether a statement applies to every object of one S3 bucket.

use bylaw_iam::aws::pattern::{self, Extent, Hole, Syntax, Text, Token, covers, overlaps, plain};
use bylaw_model::ids::UnknownId;
use bylaw_model::resource::Resource;
use bylaw_model::truth::Truth;
use bylaw_model::value::{Link, Resolved, Value};

use super::patterns;
use super::statement::{Element, Statement};

const ARN_START: &str = "arn:aws:s3:::";

struct Bucket<'a> {
    name: Text,
    /// The reference that gave the name, if one did.
    reference: Option<&'a Link>,
    judged: Option<&'a Resource>,
}

/// Whether the statement covers the named bucket. An empty name means that AWS generates it. A reference to the judged
/// resource also counts as the bucket.
pub fn covers_bucket(statement: Statement<'_>, name: &Value, judged: Option<&Resource>) -> Resolved<Truth> {
    let bucket = Bucket { name: read_name(name), reference: name.as_unknown().and_then(|it| it.link.as_ref()), judged };
    let objects = [plain(ARN_START), bucket.name.clone(), Syntax::GLOB.read("/?*")].concat();
    let compare = |item: &Value, test: fn(&[Token], &[Token]) -> Truth| match bucket.with_name_filled_in(item) {
        Some(arn) => test(&arn, &objects),
        None => Truth::No,
    };
    match statement.element("Resource")? {
        Element::Only(list) => statement.reader.any(&list, &|item| Ok(compare(item, covers))),
        Element::AllBut(list) => statement.reader.all(&list, &|item| Ok(!compare(item, overlaps))),
    }
}

fn read_name(name: &Value) -> Text {
    let mut text = patterns::read(name, Syntax::PLAIN).unwrap_or_default();
    if text.is_empty() {
        text.push(Token::Generated(UnknownId::of("some other name")));
    }
    // No bucket has a `/` in its name.
    for token in &mut text {
        if let Token::Hole(Hole { extent: extent @ (Extent::Path | Extent::Anything), .. }) = token {
            *extent = Extent::Segment;
        }
    }
    text
}

impl Bucket<'_> {
    fn is_target_of(&self, link: &Link) -> bool {
        let is_judged = self.judged.is_some_and(|it| it.origin.stack == link.stack && it.origin.label == link.resource);
        let is_named = self.reference.is_some_and(|it| it.stack == link.stack && it.resource == link.resource);
        !link.is_free && (is_judged || is_named)
    }

    fn is_other_resource(&self, link: &Link) -> bool {
        !link.is_free && !self.is_target_of(link) && self.judged.is_some_and(|it| it.origin.stack == link.stack)
    }

    /// An ARN with this bucket's name in place of each reference to it. None if it is the ARN of another resource.
    fn with_name_filled_in(&self, item: &Value) -> Option<Text> {
        let mut arn = Text::new();
        for token in patterns::resource(item) {
            let link = match &token {
                Token::Hole(Hole { unknown, .. }) => unknown.link.as_ref(),
                _ => None,
            };
            let Some(link) = link else {
                arn.push(token);
                continue;
            };
            let is_arn = link.attribute.as_deref() == Some("Arn") && arn == plain("arn:");
            if is_arn && self.is_other_resource(link) {
                return None;
            } else if is_arn && self.is_target_of(link) {
                arn = [plain(ARN_START), self.name.clone()].concat();
            } else if link.attribute.is_none() && self.is_target_of(link) {
                arn.extend(self.name.iter().cloned());
            } else if link.attribute.is_none() && self.is_other_resource(link) && !self.name.contains(&token) {
                return None;
            } else {
                arn.push(token);
            }
        }
        Some(in_main_partition(arn))
    }
}

/// S3 refuses a policy with an ARN of another partition, so the one that is written is the bucket's own.
fn in_main_partition(arn: Text) -> Text {
    let Some(after_scheme) = pattern::strip_prefix(&arn, "arn:") else { return arn };
    let end = after_scheme.iter().position(|token| *token == Token::Char(':')).unwrap_or_default();
    match after_scheme.split_at_checked(end).and_then(|(_, rest)| pattern::strip_prefix(rest, ":s3:::")) {
        Some(resource) => [&plain(ARN_START), resource].concat(),
        None => arn,
    }
}
