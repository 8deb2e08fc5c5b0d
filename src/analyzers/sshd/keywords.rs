//! The keywords of OpenSSH 7.6 to 10 (servconf.c), in lower case.

use super::release::Release;

const GLOBAL_ONLY: &str = "\
    addressfamily ciphers compression fingerprinthash gssapicleanupcredentials \
    gssapistrictacceptorcheck hostcertificate hostdsakey hostkey hostkeyagent hostkeyalgorithms \
    ignoreuserknownhosts keepalive kerberosgetafstoken kerberosorlocalpasswd \
    kerberosticketcleanup kexalgorithms listenaddress logingracetime macs maxstartups modulifile \
    permituserenvironment persourcemaxstartups persourcenetblocksize persourcepenalties \
    persourcepenaltyexemptlist pidfile port printlastlog printmotd securitykeyprovider \
    sshdauthpath sshdsessionpath strictmodes syslogfacility tcpkeepalive usedns usepam \
    versionaddendum xauthlocation";
const ALLOWED_IN_MATCH: &str = "\
    acceptenv afstokenpassing allowagentforwarding allowgroups allowstreamlocalforwarding \
    allowtcpforwarding allowusers authenticationmethods authorizedkeyscommand \
    authorizedkeyscommanduser authorizedkeysfile authorizedkeysfile2 authorizedprincipalscommand \
    authorizedprincipalscommanduser authorizedprincipalsfile banner casignaturealgorithms \
    challengeresponseauthentication channeltimeout checkmail chrootdirectory clientalivecountmax \
    clientaliveinterval denygroups denyusers disableforwarding dsaauthentication exposeauthinfo \
    forcecommand gatewayports gssapiauthentication hostbasedacceptedalgorithms \
    hostbasedacceptedkeytypes hostbasedauthentication hostbasedusesnamefrompacketonly \
    ignorerhosts include ipqos kbdinteractiveauthentication kerberosauthentication \
    kerberostgtpassing keyregenerationinterval loglevel logverbose match maxauthtries \
    maxsessions pamauthenticationviakbdint pamservicename passwordauthentication \
    permitemptypasswords permitlisten permitopen permitrootlogin permittty permittunnel \
    permituserrc protocol pubkeyacceptedalgorithms pubkeyacceptedkeytypes pubkeyauthentication \
    pubkeyauthoptions rdomain refuseconnection rekeylimit requiredrsasize reversemappingcheck \
    revokedkeys rhostsauthentication rhostsrsaauthentication rsaauthentication serverkeybits \
    setenv skeyauthentication streamlocalbindmask streamlocalbindunlink subsystem \
    trustedusercakeys unusedconnectiontimeout uselogin useprivilegeseparation \
    verifyreversemapping x11displayoffset x11forwarding x11uselocalhost";
/// Keywords of the client's ssh_config that people put in the server's file.
const CLIENT_ONLY: &str = "\
    forwardagent forwardx11 forwardx11trusted host hostname identityfile sendenv \
    serveralivecountmax serveraliveinterval stricthostkeychecking user";

fn contains_keyword(list: &str, keyword: &str) -> bool {
    list.split(' ').any(|known| known == keyword)
}

/// Whether `keyword` is forbidden in a Match block.
pub fn is_global_only(keyword: &str, release: Release) -> bool {
    contains_keyword(GLOBAL_ONLY, keyword) || (keyword == "subsystem" && release.is_before(9, 5))
}

/// Returns the reason why sshd rejects `keyword`. Vendors and new releases add keywords, so an
/// unknown one is accepted unless it resembles a known one.
pub fn validate_keyword(keyword: &str, release: Release) -> Option<String> {
    let since = match keyword {
        "include" => Release(8, 2),
        "pubkeyacceptedalgorithms" => Release(8, 5),
        _ => Release(0, 0),
    };
    if release < since {
        return Some(format!("{keyword} needs OpenSSH {}.{}", since.0, since.1));
    }
    if contains_keyword(CLIENT_ONLY, keyword) {
        return Some(format!("{keyword} belongs in the client's ssh_config"));
    }
    if contains_keyword(GLOBAL_ONLY, keyword) || contains_keyword(ALLOWED_IN_MATCH, keyword) {
        return None;
    }
    let is_similar = |known: &&str| {
        known.len().abs_diff(keyword.len()) <= 2 && strsim::osa_distance(known, keyword) <= 2
    };
    let suggestion = ALLOWED_IN_MATCH
        .split(' ')
        .chain(GLOBAL_ONLY.split(' '))
        .find(is_similar)?;
    Some(format!("{keyword} is not a keyword, but {suggestion} is"))
}
