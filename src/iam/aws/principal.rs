//! Represents the caller of an AWS request, and tests whether a statement's `Principal` matches it.

use bylaw_model::truth::Truth;

use super::pattern::{self, Arn, Text, Token, covers, plain, strip_prefix};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CallerKind {
    Root,
    User,
    /// A role, or a session of one.
    Role,
    FederatedUser,
    /// A service, an identity provider or an anonymous caller, none of which has an account or policies of its own.
    Foreign,
}

pub struct Caller {
    pub kind: CallerKind,
    pub name: Text,
    /// The ARN that its policies are attached to, with no path.
    pub identity: Text,
}

fn iam_arn(partition: &[Token], account: &[Token], resource: &[&[Token]]) -> Text {
    [&plain("arn:"), partition, &plain(":iam::"), account, &plain(":"), &resource.concat()].concat()
}

/// One spelling for each principal: an account as its root, and a user, group or role without its path.
pub fn canonical(name: Text) -> Text {
    let is_digit = |token: &Token| matches!(token, Token::Char('0'..='9'));
    if (name.len() == 12 && name.iter().all(is_digit))
        || matches!(name.as_slice(), [Token::Hole(hole)] if hole.extent == pattern::Extent::Digits)
    {
        return iam_arn(&plain("aws"), &name, &[&plain("root")]);
    }
    if let Some(Arn { partition, account, resource, .. }) = Arn::parse(&name)
        && let Some(kind) = ["role/", "user/", "group/"].into_iter().find(|kind| strip_prefix(resource, kind).is_some())
        && let Some(last) = resource.rsplit(|token| *token == Token::Char('/')).next()
    {
        let is_canonical = resource.len() == kind.len() + last.len()
            && strip_prefix(&name, "arn:")
                .and_then(|rest| strip_prefix(rest.get(partition.len()..)?, ":iam::"))
                .is_some();
        if !is_canonical {
            return iam_arn(partition, account, &[&plain(kind), last]);
        }
    }
    name
}

impl Caller {
    pub fn new(name: Text) -> Self {
        let name = canonical(name);
        let mut identity = name.clone();
        let mut kind = CallerKind::Foreign;
        if let Some(Arn { partition, account, resource, .. }) = Arn::parse(&name) {
            let is = |prefix| strip_prefix(resource, prefix).is_some();
            if let Some(session) = strip_prefix(resource, "assumed-role/") {
                let role = session.split(|token| *token == Token::Char('/')).next().unwrap_or_default();
                kind = CallerKind::Role;
                identity = iam_arn(partition, account, &[&plain("role/"), role]);
            } else if is("root") {
                kind = CallerKind::Root;
            } else if is("role") {
                kind = CallerKind::Role;
            } else if is("federated-user/") {
                kind = CallerKind::FederatedUser;
            } else if !is("saml-provider/") && !is("oidc-provider/") && strip_prefix(account, "cloudfront") != Some(&[])
            {
                kind = CallerKind::User;
            }
        }
        Self { kind, name, identity }
    }

    pub fn account(&self) -> Option<&[Token]> {
        if self.kind == CallerKind::Foreign { None } else { pattern::account(&self.name) }
    }
}

/// How a statement names the caller. Each way grants under different terms.
#[derive(Clone, Copy, Default)]
pub struct PrincipalMatch {
    /// The statement names the caller itself, or everyone.
    pub itself: Truth,
    /// The statement names the role that the caller has assumed.
    pub role: Truth,
    /// The statement names the caller's account.
    pub account: Truth,
}

impl PrincipalMatch {
    pub fn direct(itself: Truth) -> Self {
        Self { itself, ..Self::default() }
    }

    /// How a canonical principal of a statement names the caller.
    pub fn of(principal: &[Token], caller: &Caller) -> Self {
        if principal == [Token::Char('*')] {
            return Self::direct(Truth::Yes);
        }
        if let Some(Arn { account, resource, .. }) = Arn::parse(principal)
            && strip_prefix(resource, "root").is_some_and(<[Token]>::is_empty)
        {
            let account = caller.account().map_or(Truth::No, |own| covers(account, own));
            return Self { account, ..Self::direct(account & (caller.kind == CallerKind::Root).into()) };
        }
        if caller.kind != CallerKind::Role {
            return Self::direct(covers(principal, &caller.name));
        }
        let itself = if caller.name == caller.identity { Truth::No } else { covers(principal, &caller.name) };
        Self { role: covers(principal, &caller.identity), ..Self::direct(itself) }
    }

    pub fn any(self) -> Truth {
        self.itself | self.role | self.account
    }

    pub fn or(self, other: Self) -> Self {
        Self { itself: self.itself | other.itself, role: self.role | other.role, account: self.account | other.account }
    }

    pub fn and(self, truth: Truth) -> Self {
        Self { itself: self.itself & truth, role: self.role & truth, account: self.account & truth }
    }
}
