//! Judges from a name, such as a key or an environment variable, whether its value is likely to be a secret.

/// How strongly a name suggests that its value is a secret, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameHint {
    Ordinary,
    /// Some kind of key. Most keys are not secret (`PartitionKey`, say), so the value must look random too.
    Key,
    Secret,
    /// Several secrets, which may be under keys of any name.
    Secrets,
}

/// A name with one of these anywhere is that of a password, unless its last word is in [`ABOUT_A_SECRET`].
const PASSWORD_WORDS: &[&str] = &["password", "passwd", "passphrase", "passcode"];

/// Words that must match whole, being too short to look for at the end of another: `bypass` is not a password.
const SECRET_WORDS: &[&str] = &["pass", "pw", "pwd", "psk", "sas", "pat", "creds", "authorization"];

const SECRET_ENDINGS: &[&str] = &[
    "secret",
    "token",
    "credential",
    "accesskey",
    "accountkey",
    "adminkey",
    "apikey",
    "appkey",
    "applicationkey",
    "authenticationkey",
    "authkey",
    "authorizationkey",
    "clientkey",
    "encryptionkey",
    "functionkey",
    "hmackey",
    "instrumentationkey",
    "licensekey",
    "masterkey",
    "privatekey",
    "secretkey",
    "sharedkey",
    "signingkey",
    "storagekey",
    "subscriptionkey",
    "workspacekey",
    "adminpass",
    "rootpass",
    "userpass",
    "dbpass",
    "dbpwd",
    "rootpw",
    "bindpw",
    "requirepass",
    "storepass",
    "keypass",
    "smtppass",
    "masterauth",
    "basicauth",
    "erlangcookie",
    "keymaterial",
];

const PLURAL_ENDINGS: &[&str] =
    &["passwords", "secrets", "tokens", "credentials", "apikeys", "protectedsettings", "secureenvironmentvariables"];

/// Names with these endings refer to a secret that is kept elsewhere, or to a key that is not secret.
const HARMLESS_ENDINGS: &[&str] = &[
    "existingsecret",
    "pullsecret",
    "pullsecrets",
    "tlssecret",
    "publickey",
    "s3key",
    "objectkey",
    "kmskey",
    "kmsmasterkey",
    "kmsencryptionkey",
    "sortkey",
    "hashkey",
    "rangekey",
    "tagkey",
    "partitionkey",
    "idempotencytoken",
    "allowcredentials",
];

/// Last words that say only which form or which copy of the value it is.
const NEUTRAL_WORDS: &[&str] = &[
    "value",
    "string",
    "text",
    "plaintext",
    "data",
    "binary",
    "base",
    "b",
    "pem",
    "json",
    "content",
    "wo",
    "v",
    "param",
    "parameter",
    "old",
    "new",
    "primary",
    "secondary",
    "dev",
    "test",
    "staging",
    "prod",
    "production",
];

/// Last words of names that describe or accompany a secret without being one, as in `secretName`.
const ABOUT_A_SECRET: &[&str] = &[
    "action",
    "age",
    "algorithm",
    "arn",
    "arns",
    "authentication",
    "characters",
    "condition",
    "count",
    "date",
    "days",
    "description",
    "domain",
    "email",
    "enabled",
    "encryption",
    "endpoint",
    "expiration",
    "expiry",
    "field",
    "file",
    "format",
    "host",
    "id",
    "ids",
    "identifier",
    "kind",
    "label",
    "length",
    "location",
    "message",
    "method",
    "mode",
    "name",
    "names",
    "namespace",
    "on",
    "path",
    "pattern",
    "policy",
    "port",
    "prefix",
    "provider",
    "ref",
    "reference",
    "region",
    "required",
    "role",
    "source",
    "status",
    "subject",
    "template",
    "time",
    "type",
    "uri",
    "url",
    "user",
    "username",
    "version",
];

/// First words of names that hold a limit or a switch.
const SETTING_WORDS: &[&str] =
    &["min", "max", "minimum", "maximum", "is", "has", "use", "enable", "disable", "require"];

/// A quick test that nearly every ordinary name fails, and every name in the lists above passes.
pub fn has_stem(text: &str) -> bool {
    if text.eq_ignore_ascii_case("pw") || text.ends_with("PAT") || text.ends_with("_pat") {
        return true;
    }
    // The last four bytes that were read, in lower case.
    let mut window = [0; 4];
    for byte in text.bytes() {
        window = [window[1], window[2], window[3], byte.to_ascii_lowercase()];
        let is_stem = matches!(&window, b"pass" | b"secr" | b"cred" | b"toke" | b"auth" | b"cure" | b"tect" | b"cook")
            || matches!(
                &window,
                [_, b'k', b'e', b'y'] | [_, b'p', b's', b'k'] | [_, b's', b'a', b's'] | [_, _, b'p', b'w']
            );
        if is_stem {
            return true;
        }
    }
    false
}

pub fn naming(name: &str) -> NameHint {
    const LONGEST: usize = 200;
    if name.len() > LONGEST || !has_stem(name) {
        return NameHint::Ordinary;
    }
    // A bare `key` is very common, since every tag has one.
    if name.eq_ignore_ascii_case("key") {
        return NameHint::Key;
    }
    let mut words = words_of(name);
    if words.first().is_some_and(|first| SETTING_WORDS.contains(&&**first)) {
        return NameHint::Ordinary;
    }
    if matches!(&*words.concat(), "securestring" | "securevalue") || words.concat().ends_with("authstring") {
        return NameHint::Secret;
    }
    if let Some(purpose) = words.iter().position(|word| word == "for") {
        words.truncate(purpose);
    }
    while words.last().is_some_and(|last| NEUTRAL_WORDS.contains(&&**last)) {
        words.pop();
    }
    let Some(last) = words.last() else { return NameHint::Ordinary };
    let joined = words.concat();
    let ends_with_any = |endings: &[&str]| endings.iter().any(|ending| joined.ends_with(ending));
    if ABOUT_A_SECRET.contains(&&**last) || ends_with_any(HARMLESS_ENDINGS) {
        NameHint::Ordinary
    } else if ends_with_any(PLURAL_ENDINGS) {
        NameHint::Secrets
    } else if SECRET_WORDS.contains(&&**last)
        || ends_with_any(SECRET_ENDINGS)
        || PASSWORD_WORDS.iter().any(|word| joined.contains(word))
    {
        NameHint::Secret
    } else if joined.ends_with("key") || last == "auth" {
        // An environment variable such as `STRIPE_KEY` is seldom the key of a table or a tag.
        let is_variable = words.len() > 1 && !name.contains(char::is_lowercase) && !joined.ends_with("primarykey");
        if is_variable { NameHint::Secret } else { NameHint::Key }
    } else if joined.contains("apikey")
        || words.iter().any(|word| matches!(&**word, "token" | "secret" | "pass" | "pwd"))
    {
        // `TOKEN_GITHUB` holds a token, and `TOKEN_TABLE` does not.
        NameHint::Key
    } else {
        NameHint::Ordinary
    }
}

/// Whether a name is plainly that of something else, as `secretName` and `username` are.
pub fn is_about_a_secret(name: &str) -> bool {
    words_of(name).last().is_some_and(|last| ABOUT_A_SECRET.contains(&&**last))
}

/// The words of `DBPassword`, `db_password` or `db-password2`, in lower case. Digits are left out but for `s3`.
fn words_of(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    let mut characters = name.chars().peekable();
    while let Some(character) = characters.next() {
        let is_s3 = character == '3' && words.last().is_some_and(|word| word == "s");
        if character.is_ascii_alphabetic() || is_s3 {
            let next_is_lower = characters.peek().is_some_and(char::is_ascii_lowercase);
            let is_hump = character.is_ascii_uppercase() && (previous.is_ascii_lowercase() || next_is_lower);
            match words.last_mut() {
                Some(word) if previous.is_ascii_alphabetic() && !is_hump => word.push(character.to_ascii_lowercase()),
                _ => words.push(character.to_ascii_lowercase().to_string()),
            }
        }
        previous = character;
    }
    words
}
