use crate::support::*;
use hopstone_rules::Seat;
use hopstone_store::Store;
use hopstone_store::profiles::ProfileError::{self, *};
use hopstone_store::profiles::{Preferences, ProfileId, ProfilePassword, Proof};
use std::io::Read;
use tempfile::tempdir;

fn password(text: &str) -> Proof {
    Proof::Password(text.into())
}

fn given(passwords: &[(&ProfileId, &str)]) -> Vec<ProfilePassword> {
    let one = |(id, text): &(&ProfileId, &str)| ProfilePassword {
        id: (*id).clone(),
        password: (*text).into(),
    };
    passwords.iter().map(one).collect()
}

fn admin(store: &Store) -> Option<ProfileId> {
    let profiles = store.profiles().expect("the profiles can be read");
    profiles.into_iter().find(|profile| profile.is_admin).map(|profile| profile.id)
}

fn is_locked(answer: Result<(), ProfileError>, who: &ProfileId) -> bool {
    matches!(answer, Err(Locked { id, .. }) if id == *who)
}

#[test]
fn the_right_moves_only_when_both_agree() -> Outcome {
    let store = Store::in_memory()?;
    let (mum, code) = register(&store, "Mum", "m");
    let ((kid, _), (baby, _)) = (register(&store, "Kid", "k"), register(&store, "Baby", ""));
    assert_eq!(admin(&store), Some(mum.clone()));
    assert!(is_locked(store.authorize(&given(&[(&kid, "k")])), &mum));
    assert!(is_locked(store.appoint_admin(&kid, &given(&[(&kid, "k")])), &mum));
    assert!(is_locked(store.appoint_admin(&kid, &given(&[(&mum, "m")])), &kid));
    assert_eq!(store.appoint_admin(&baby, &given(&[(&mum, "m")])), Err(AdminNeedsPassword));

    assert_eq!(store.delete_profile(&mum, &password("m")), Err(HandOnFirst));
    let by_code = Proof::RecoveryCode(code.as_str().into());
    assert_eq!(store.set_password(&mum, &by_code, &"".into()).err(), Some(HandOnFirst));
    store.set_password(&mum, &by_code, &"new".into())?;
    assert_eq!(admin(&store), Some(mum.clone()));

    store.appoint_admin(&kid, &given(&[(&mum, "new"), (&kid, "k")]))?;
    assert_eq!(store.verify(&kid, &Proof::Admin("new".into())), Err(WrongPassword));
    store.delete_profile(&mum, &Proof::Admin("k".into()))?;
    store.set_password(&kid, &password("k"), &"".into())?;
    store.authorize(&[])?;
    store.set_password(&baby, &password(""), &"b".into())?;
    store.set_password(&kid, &password(""), &"k".into())?;
    assert_eq!(admin(&store), None, "a right that was given up does not come back unasked");
    Ok(())
}

#[test]
fn while_nobody_has_the_right_neither_an_open_profile_nor_a_newcomer_can_take_it() -> Outcome {
    let store = Store::in_memory()?;
    let ((open, _), (mum, _)) = (register(&store, "Open", ""), register(&store, "Mum", "m"));
    assert_eq!(store.delete_profile(&mum, &Proof::Admin("".into())), Err(NoAdmin));
    assert!(is_locked(store.authorize(&[]), &mum));

    let (stranger, _) = register(&store, "Stranger", "s");
    store.set_password(&open, &password(""), &"s".into())?;
    assert_eq!(admin(&store), None);
    let theirs = given(&[(&open, "s"), (&stranger, "s")]);
    assert!(is_locked(store.appoint_admin(&stranger, &theirs), &mum));
    assert!(is_locked(store.authorize(&theirs), &mum));
    let guessed = [theirs.clone(), given(&[(&mum, "guess")])].concat();
    assert_eq!(store.authorize(&guessed), Err(WrongPasswordOf { name: "Mum".parse()? }));

    store.delete_profile(&open, &password("s"))?;
    assert_eq!(admin(&store), None);
    store.appoint_admin(&mum, &given(&[(&mum, "m"), (&stranger, "s")]))?;
    assert_eq!(admin(&store), Some(mum));
    Ok(())
}

#[test]
fn an_old_archive_keeps_the_right_only_with_a_first_profile_that_has_a_password() -> Outcome {
    let open_first = "UPDATE profiles SET rank = rank + 10;
        INSERT INTO profiles VALUES (1, 'open', 'Open', 'open', '{}')";
    for (change, expected) in [("", vec![true]), (open_first, vec![false, false])] {
        let folder = tempdir()?;
        raw(folder.path()).execute_batch(include_str!("version_1.sql"))?;
        raw(folder.path()).execute_batch(change)?;
        let profiles = open(folder.path()).profiles()?;
        assert_eq!(Vec::from_iter(profiles.iter().map(|profile| profile.is_admin)), expected);
    }
    Ok(())
}

#[test]
fn a_restore_turns_back_no_password_code_count_of_guesses_or_administrator() -> Outcome {
    let folder = tempdir()?;
    let mut store = open(folder.path());
    let ((mum, old_code), (dad, _)) = (register(&store, "Mum", "old"), register(&store, "Dad", ""));
    let (kid, _) = register(&store, "Kid", "k");
    let mut backup = store.back_up(&Preferences::new())?;

    store.set_password(&mum, &password("old"), &"new".into())?;
    let code = store.renew_code(&mum, &"new".into())?.ok_or("no code")?;
    store.set_password(&dad, &password(""), &"d".into())?;
    store.appoint_admin(&dad, &given(&[(&mum, "new"), (&dad, "d")]))?;
    raw(folder.path()).execute(
        "UPDATE secrets SET failures = 20, failed_at = unixepoch() * 1000
         WHERE profile_id = (SELECT id FROM profiles WHERE name = 'Kid')",
        [],
    )?;
    store.restore(&mut backup, &Preferences::new())?;

    assert_eq!(admin(&store), Some(dad.clone()));
    assert_eq!(store.verify(&dad, &password("")), Err(WrongPassword));
    assert_eq!(store.verify(&mum, &password("old")), Err(WrongPassword));
    assert_eq!(store.verify(&mum, &Proof::RecoveryCode(old_code.as_str().into())), Err(WrongCode));
    store.verify(&mum, &Proof::RecoveryCode(code.as_str().into()))?;
    assert!(matches!(store.verify(&kid, &password("k")), Err(Throttled { .. })));
    Ok(())
}

#[test]
fn a_new_code_takes_the_password_and_ends_the_old_code() -> Outcome {
    let store = Store::in_memory()?;
    let (ann, old) = register(&store, "Ann", "right");
    assert_eq!(store.renew_code(&ann, &"wrong".into()).err(), Some(WrongPassword));
    let new = store.renew_code(&ann, &"right".into())?.ok_or("no code")?;
    assert_eq!(store.verify(&ann, &Proof::RecoveryCode(old.as_str().into())), Err(WrongCode));
    store.verify(&ann, &Proof::RecoveryCode(new.as_str().into()))?;
    store.verify(&ann, &password("right"))?;

    let (open, _) = register(&store, "Open", "");
    assert!(store.renew_code(&open, &"anything".into())?.is_none());
    assert!(!store.profile(&open)?.has_password);
    Ok(())
}

#[test]
fn deleting_a_game_takes_each_of_its_protected_players_or_the_administrator() -> Outcome {
    let store = Store::in_memory()?;
    let [mum, ann, bo, open] = [("Mum", "m"), ("Ann", "a"), ("Bo", "b"), ("Open", "")]
        .map(|(name, password)| register(&store, name, password).0);
    save(&store, &table(gomoku(), &[seated(&ann), seated(&bo)], "h8"));
    save(&store, &table(gomoku(), &[seated(&open), ai(1)], FIRST_WINS));
    let on_lan = table(gomoku(), &[person("key"), seated(&bo)], "h8").snapshot(0);
    store.save(&on_lan, &crate::support::on_lan(Seat::FIRST, &ann, 1))?;

    let waits_for = |game, signed_in, passwords: &[(&ProfileId, &str)]| match store
        .authorize_deleting(game, signed_in, &given(passwords))
    {
        Err(ProtectedGame { owners, .. }) => Ok(owners.into_iter().map(|it| it.id).collect()),
        other => other.map(|()| Vec::new()),
    };
    assert_eq!(waits_for(1, None, &[(&ann, "a")])?, [ann.clone(), bo.clone()]);
    assert_eq!(waits_for(1, Some(&ann), &[])?, vec![bo.clone()]);
    assert_eq!(waits_for(1, Some(&ann), &[(&bo, "b")])?, []);
    assert_eq!(waits_for(1, None, &[(&mum, "m")])?, []);
    assert!(waits_for(1, None, &[(&mum, "guess")]).is_err());
    assert!(waits_for(1, Some(&ann), &[(&bo, "guess")]).is_err());
    assert_eq!(waits_for(2, None, &[])?, []);
    assert_eq!(waits_for(3, Some(&bo), &[])?, vec![ann.clone()]);
    Ok(())
}

#[test]
fn a_backup_of_games_holds_them_all_and_no_trace_of_a_password() -> Outcome {
    let (old, new) = (tempdir()?, tempdir()?);
    let source = open(old.path());
    let (ann, _) = register(&source, "Ann", "forgotten");
    save(&source, &table(gomoku(), &[seated(&ann), ai(1)], FIRST_WINS));
    save(&source, &table(gomoku(), &[seated(&ann), ai(1)], "h8"));
    let mut backup = Vec::new();
    source.back_up_games(&Preferences::new())?.read_to_end(&mut backup)?;
    assert!(!String::from_utf8_lossy(&backup).contains("argon2"));
    assert_eq!(admin(&source), Some(ann));

    let mut fresh = open(new.path());
    fresh.restore(&mut &backup[..], &Preferences::new())?;
    assert_eq!((all_games(&fresh), fresh.profiles()?), (all_games(&source), Vec::new()));
    assert_eq!(fresh.unfinished(2)?.moves, ["h8"]);
    Ok(())
}
