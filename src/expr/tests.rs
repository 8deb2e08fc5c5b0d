use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::version::Version;

struct MockFacts(Vec<(&'static str, Type, FactResult)>);

fn create_facts() -> MockFacts {
    MockFacts(vec![
        (
            "cuda",
            Type::Version,
            Ok(Version::parse("12.10.3").unwrap().into()),
        ),
        ("missing", Type::Version, Ok(Value::Absent)),
        ("hidden", Type::Bool, Err(Unknown("unreadable".to_owned()))),
        ("user", Type::String, Ok("a'; reboot".into())),
    ])
}

impl Scope for MockFacts {
    fn resolve_name(&mut self, parts: &[&str]) -> Result<(FactId, Type, usize), String> {
        let index = self
            .0
            .iter()
            .position(|(name, ..)| *name == parts[0])
            .ok_or("unknown fact")?;
        Ok((FactId(index), self.0[index].1.clone(), 1))
    }

    fn item_type(&self) -> Option<Type> {
        None
    }
}

impl FactSource for MockFacts {
    fn get_value(&self, id: FactId) -> FactResult {
        self.0[id.0].2.clone()
    }

    fn name(&self, id: FactId) -> &str {
        self.0[id.0].0
    }
}

fn evaluate_source(source: &str) -> String {
    match compile(source, &mut create_facts())
        .map(|(node, _)| Evaluator::new(&create_facts(), None).evaluate(&node))
    {
        Ok(Ok(value)) => value.to_string(),
        Ok(Err(Unknown(reason))) => format!("unknown: {reason}"),
        Err(error) => format!("rejected: {}", error.message),
    }
}

#[test]
fn expressions_evaluate_to_expected_values() {
    for (source, expected) in [
        ("cuda > '12.9'", "true"),
        ("'12.10' == cuda", "true"),
        ("cuda in ['11.4', '12.10']", "true"),
        ("hidden && false", "false"),
        ("hidden || true", "true"),
        ("hidden && true", "unknown: unreadable"),
        ("!hidden", "unknown: unreadable"),
        ("missing == null", "true"),
        ("missing < '12'", "unknown: missing was not found"),
        ("known(hidden) || known(missing)", "false"),
        ("first_known(missing, cuda)", "12.10.3"),
        ("[1, 2, 3].filter(n, n > 1).map(n, n * 2)", "4, 6"),
        ("[1, 2].exists(n, n == 2 || hidden)", "true"),
        ("[1, 2].all(n, n > 1)", "false"),
        ("first([{'a': 1}].filter(row, row.a == 2)).a", "none"),
        ("user.extract(r'; (\\w+)')", "reboot"),
        ("1 / 0", "unknown: a number is out of range"),
    ] {
        assert_eq!(evaluate_source(source), expected, "{source}");
    }
}

#[test]
fn invalid_expressions_are_rejected_at_compile_time() {
    for (source, cause) in [
        ("cuda > 12.6", "write a version in quotes"),
        ("cuda == user", "does not take version and string"),
        ("cuda == 'new'", "not a version"),
        ("user.startswith('a')", "did you mean `startsWith`"),
        ("user && true", "expected bool"),
        ("user.name", "no field `name`"),
        ("user.matches('(')", "invalid regex"),
        ("cuda >", "syntax error"),
        (&"(".repeat(4000), "syntax error"),
        (&["1"; 2000].join("+"), "nesting depth exceeds"),
        (&"1".repeat(5000), "limit of 4096 bytes"),
    ] {
        let message = evaluate_source(source);
        assert!(
            message.starts_with("rejected") && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn value_stays_one_argument_in_a_command() {
    let template = Template::compile("id {{ user }}", Quoting::Shell, &mut create_facts()).unwrap();
    assert_eq!(
        template
            .render(&mut Evaluator::new(&create_facts(), None))
            .unwrap(),
        r"id 'a'\''; reboot'"
    );
    assert!(
        Template::compile(
            "echo 'hello {{ user }}'",
            Quoting::Shell,
            &mut create_facts()
        )
        .is_err()
    );
}

#[test]
fn errors_point_at_the_offending_token() {
    for (template, expected_rest) in [
        ("é {{ 'usr' + usr }}", "usr }}"),
        ("{{ user }} {{ user.name }}", "name }}"),
        ("{{ cuda >= '1' && user > 1 }}", "> 1 }}"),
        ("{{ user.startswith('a') }}", "startswith('a') }}"),
        ("{{ 'é' +\n 'é' + * 2 }}", "* 2 }}"),
        ("{{ user }} {{ user", "{{ user"),
    ] {
        let error = Template::compile(template, Quoting::Text, &mut create_facts()).unwrap_err();
        assert_eq!(&template[error.offset..], expected_rest, "{error:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_source_is_rejected_or_evaluates(
        source in r"(cuda|missing|hidden|user|null|1|'1'|\[|\]|\(|\)|\.|,| in |==|<|\+|-|!|\?|:|&&|size|first|join|\.map\(n,|n){1,9}"
    ) {
        prop_assert_ne!(evaluate_source(&source), "rejected: ");
    }
}
