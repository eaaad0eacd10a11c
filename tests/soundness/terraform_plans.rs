//! Terraform plans, beside the plans that show the same resources once they are applied.

use serde_json::{Map, Value, json};

use crate::checker::{Input, Scenario, assert_sound, engine_for, judge};
use crate::generator::{Generator, WORDS};
use crate::rules::{Fields, deny};

const KEYS: [&str; 4] = ["a_key.left", "a_key.right", "a_key.all[0]", "a_key.all[1]"];

/// An expression that gives the id of a key.
#[derive(Clone, Copy)]
struct Expression {
    /// What a plan shows of it.
    references: &'static [&'static str],
    /// The keys that an expression with those references could give.
    keys: &'static [&'static str],
}

const EXPRESSIONS: [Expression; 8] = [
    Expression { references: &["a_key.left.id", "a_key.left"], keys: &["a_key.left"] },
    Expression { references: &["a_key.right.id", "a_key.right"], keys: &["a_key.right"] },
    Expression { references: &["a_key.all[1].id", "a_key.all[1]", "a_key.all"], keys: &["a_key.all[1]"] },
    // a_key.all[count.index].id, or a_key.all[count.index + 1].id
    Expression { references: &["a_key.all", "count.index"], keys: &["a_key.all[0]", "a_key.all[1]"] },
    // var.pick ? a_key.left.id : a_key.right.id
    Expression {
        references: &["var.pick", "a_key.left.id", "a_key.left", "a_key.right.id", "a_key.right"],
        keys: &["a_key.left", "a_key.right"],
    },
    // "${a_key.left.id}${var.suffix}"
    Expression { references: &["a_key.left.id", "a_key.left", "var.suffix"], keys: &["a_key.left", "none"] },
    Expression { references: &["local.id"], keys: &KEYS },
    Expression { references: &["terraform_data.id.output", "terraform_data.id"], keys: &KEYS },
];

fn created(address: &str, after: Value, after_unknown: Value, after_sensitive: Value) -> Value {
    let change = json!({"actions": ["create"], "after": after, "after_unknown": after_unknown, "after_sensitive": after_sensitive});
    json!({"address": address, "type": address.split('.').next(), "change": change})
}

fn plan(changes: Vec<Value>, declarations: Vec<Value>) -> Input {
    let configuration = json!({"root_module": {"resources": declarations}});
    Input::file("plan.json", json!({"complete": true, "resource_changes": changes, "configuration": configuration}))
}

struct Links {
    uses: Vec<Expression>,
    rule: Value,
}

fn id_of(key: &str) -> String {
    key.replace(|c: char| !c.is_alphanumeric(), "-")
}

impl Scenario for Links {
    fn generate(generator: &mut Generator) -> Self {
        let uses = (0..generator.0.usize(1..3)).map(|_| generator.pick(&EXPRESSIONS)).collect();
        let (subject, count) = if generator.0.bool() {
            (generator.pick(&KEYS), json!({"linked": "a_use", "from": "properties.key"}))
        } else {
            let wanted = json!({"field": "name", "equals": generator.pick(&KEYS)});
            ("a_use.u0[0]", json!({"linked": "a_key", "to": "properties.key", "where": wanted}))
        };
        let comparison = json!({"count": count, generator.pick(&["equals", "greater"]): generator.0.u8(..2)});
        Self { uses, rule: json!({"allOf": [{"field": "name", "equals": subject}, comparison]}) }
    }

    fn policy(&self) -> Value {
        deny(&self.rule)
    }

    fn with_unknowns(&self) -> Input {
        let mut changes: Vec<Value> = KEYS.map(|key| created(key, json!({}), json!({"id": true}), json!({}))).into();
        changes.push(created("terraform_data.id", json!({}), json!({"output": true}), json!({})));
        let mut declarations: Vec<Value> =
            ["a_key.left", "a_key.right", "a_key.all", "terraform_data.id"].map(|it| json!({"address": it})).into();
        for (index, expression) in self.uses.iter().enumerate() {
            changes.push(created(&format!("a_use.u{index}[0]"), json!({}), json!({"key": true}), json!({})));
            let expressions = json!({"key": {"references": expression.references}});
            declarations.push(json!({"address": format!("a_use.u{index}"), "expressions": expressions}));
        }
        plan(changes, declarations)
    }

    fn deployed(&self, generator: &mut Generator, _: &Map<String, Value>) -> Input {
        let known = |address: &str, after| created(address, after, json!({}), json!({}));
        let mut changes: Vec<Value> = KEYS.map(|key| known(key, json!({"id": id_of(key)}))).into();
        for (index, expression) in self.uses.iter().enumerate() {
            changes.push(known(&format!("a_use.u{index}[0]"), json!({"key": id_of(generator.pick(expression.keys))})));
        }
        plan(changes, Vec::new())
    }
}

#[test]
fn no_link_after_apply_contradicts_a_verdict() {
    let shares = assert_sound::<Links>(400);
    assert!(shares.passes > 0.2 && shares.failures > 0.1, "{shares:?}");
}

const FIELDS: Fields = Fields {
    fields: &["properties.p", "properties.q", "properties.unset", "properties.grant[*].p", "properties.grant[0].p"],
    expressions: &["[length(field('properties.grant[*]'))]", "[length(field('properties.list[*]'))]"],
    arrays: &["properties.grant[*]", "properties.list[*]"],
    operands: &["[field('properties.q')]"],
};

/// `p` and `list` are set to locals. `unset` is never set. `grant` is never set, or is a dynamic block.
fn blocks_plan(after: Value, after_unknown: Value) -> Input {
    let expressions = json!({"p": {"references": ["local.p"]}, "list": {"references": ["local.list"]}});
    let change = created("a_b.r", after, after_unknown, json!({"grant": [], "list": []}));
    plan(vec![change], vec![json!({"address": "a_b.r", "expressions": expressions})])
}

/// A failure that says that it rests on an unshown block need hold only where that block is absent.
#[test]
fn no_block_after_apply_contradicts_a_verdict() {
    let (mut passes, mut standing_failures) = (0, 0);
    for seed in 0..600 {
        let mut generator = Generator::new(seed);
        let (rule, q) = (generator.rule(&FIELDS, 1), generator.pick(&WORDS));
        let engine = engine_for(&deny(&rule));
        let unknowns = json!({"p": true, "list": true, "unset": true, "grant": true});
        let result = judge(&engine, &blocks_plan(json!({"q": q}), unknowns));
        let rests_on_absence = result["message"].as_str().is_some_and(|it| it.contains("does not show the block"));
        passes += usize::from(result["verdict"] == "pass");
        standing_failures += usize::from(rests_on_absence);
        if result["verdict"] == "unknown" {
            continue;
        }
        for _ in 0..8 {
            let after = json!({
                "p": if generator.one_in(4) { Value::Null } else { json!(generator.pick(&WORDS)) },
                "q": q,
                "list": generator.several(2, |it| json!(it.pick(&WORDS))),
                "grant": generator.several(if rests_on_absence { 0 } else { 2 }, |it| json!({"p": it.pick(&WORDS)})),
            });
            let applied = judge(&engine, &blocks_plan(after.clone(), json!({})));
            assert_eq!(
                applied["verdict"], result["verdict"],
                "seed {seed}: {rule}\ngives {result}\nbut not for {after}"
            );
        }
    }
    assert!(passes > 60 && standing_failures > 30, "{passes} {standing_failures}");
}
