//! Evaluates Match lines and the patterns of the Allow and Deny lists for one user's connection.

use super::Unknown;
use super::dump::{Connection, Server};
use super::pattern::{
    ListMatch, match_address_list, match_host_list, match_name_list, matches_wildcard,
};

/// A three-valued boolean: true, false, or unknown with a reason.
pub type Decision = Result<bool, Unknown>;

/// Three-valued AND: false takes precedence over unknown.
pub fn all(decisions: impl IntoIterator<Item = Decision>) -> Decision {
    let mut result = Ok(true);
    for decision in decisions {
        match decision {
            Ok(false) => return Ok(false),
            Err(_) if result.is_ok() => result = decision,
            _ => {}
        }
    }
    result
}

/// Three-valued OR: true takes precedence over unknown.
pub fn any(decisions: impl IntoIterator<Item = Decision>) -> Decision {
    all(decisions
        .into_iter()
        .map(|decision| decision.map(|yes| !yes)))
    .map(|none| !none)
}

/// Returns a Match line's lower-case criteria with their pattern lists, or `None` if a list is missing.
pub fn parse_criteria(arguments: &[String]) -> Option<Vec<(String, &str)>> {
    let mut tokens = arguments.iter().map(String::as_str);
    let mut pairs = Vec::new();
    while let Some(token) = tokens.next() {
        let (name, attached) = token
            .split_once('=')
            .map_or((token, None), |(name, list)| (name, Some(list)));
        let name = name.to_ascii_lowercase();
        let list = match name.as_str() {
            "all" | "invalid-user" => "",
            _ => attached.or_else(|| tokens.next())?,
        };
        pairs.push((name, list));
    }
    Some(pairs)
}

/// Whether a Match line matches at startup, when there is no connection.
pub fn matches_at_startup(server: &Server, arguments: &[String]) -> bool {
    parse_criteria(arguments).is_some_and(|criteria| {
        criteria.iter().all(|(name, list)| match name.as_str() {
            "all" => true,
            "version" => server
                .banner
                .as_ref()
                .is_some_and(|banner| match_name_list(banner, list) == ListMatch::Included),
            _ => false,
        })
    })
}

/// A user and the connection that ran the probe.
#[derive(Clone, Copy)]
pub struct MatchContext<'a> {
    pub server: &'a Server,
    pub user: &'a str,
    /// With `UseDNS yes`, host patterns match a name that only the board's resolver can provide.
    pub uses_dns: bool,
}

impl MatchContext<'_> {
    pub fn matches_criteria(&self, arguments: &[String]) -> Decision {
        let criteria = parse_criteria(arguments)
            .ok_or_else(|| Unknown("a Match criterion has no pattern".into()))?;
        all(criteria.iter().map(|(name, list)| {
            let listed = match name.as_str() {
                "all" => return Ok(true),
                "invalid-user" => return Ok(false),
                "localport" => {
                    return Ok(self.get_connection()?.port.parse() == list.parse::<u16>());
                }
                "user" => match_name_list(self.user, list),
                "group" => {
                    let matches = self
                        .get_groups()?
                        .iter()
                        .map(|group| match_name_list(group, list));
                    matches.max().unwrap_or(ListMatch::Absent)
                }
                "host" => self.match_host(list)?,
                "address" => match_address_list(&self.get_connection()?.client, list),
                "localaddress" => match_address_list(&self.get_connection()?.server, list),
                "version" if self.server.banner.is_some() => {
                    match_name_list(self.server.banner.as_deref().unwrap_or_default(), list)
                }
                _ => return Err(Unknown(format!("Match {name} cannot be decided from here"))),
            };
            Ok(listed == ListMatch::Included)
        }))
    }

    /// Evaluates an AllowUsers or DenyUsers pattern: `USER` or `USER@HOSTS`.
    pub fn matches_user_pattern(&self, pattern: &str) -> Decision {
        let Some((user, hosts)) = pattern.rsplit_once('@') else {
            return Ok(matches_wildcard(self.user, pattern));
        };
        Ok(matches_wildcard(self.user, user) && self.matches_client(hosts)?)
    }

    /// Evaluates a list of addresses and host names, as in `USER@HOSTS` or a key's `from=` option.
    pub fn matches_client(&self, hosts: &str) -> Decision {
        match match_address_list(&self.get_connection()?.client, hosts) {
            ListMatch::Excluded => Ok(false),
            ListMatch::Included if !hosts.contains('!') => Ok(true),
            by_address => Ok(by_address.max(self.match_host(hosts)?) == ListMatch::Included),
        }
    }

    /// Evaluates an AllowGroups or DenyGroups pattern.
    pub fn matches_group_pattern(&self, pattern: &str) -> Decision {
        Ok(self
            .get_groups()?
            .iter()
            .any(|group| matches_wildcard(group, pattern)))
    }

    fn match_host(&self, list: &str) -> Result<ListMatch, Unknown> {
        if list == "*" {
            Ok(ListMatch::Included)
        } else if self.uses_dns {
            Err(Unknown(
                "with UseDNS, the name that the board finds for this client decides".into(),
            ))
        } else {
            Ok(match_host_list(&self.get_connection()?.client, list))
        }
    }

    fn get_connection(&self) -> Result<&Connection, Unknown> {
        self.server
            .connection
            .as_ref()
            .ok_or_else(|| Unknown("the connection's addresses are not known".into()))
    }

    fn get_groups(&self) -> Result<&Vec<String>, Unknown> {
        self.server
            .groups
            .get(self.user)
            .ok_or_else(|| Unknown("`id -Gn` did not print the user's groups".into()))
    }
}
