use crate::{Outcome, start};
use hopstone_app::{App, AppError};
use serde_json::{Value, json};
use tempfile::tempdir;

const SHORTEST: &str = "n3-m8 n1-l8 o1-k7 k7-j6 q1-i5 o3-k7 n4-h6 h6-g7 p1-n3 n2-f8 p2-h6 m8-e8 \
    e8-d3 o2-c2 n3-m8 m8-e8 j6-b2 l8-d2 d3-d1 k7-j6 j6-d4 g7-c1 i5-a1 h6-g7 g7-c3 f8-b1 e8-d3";

async fn shelf(app: &App) -> Result<Value, AppError> {
    app.call("puzzles.list", Value::Null).await
}

async fn solve_first(app: &App, solved: &str) -> Result<Value, AppError> {
    let id = shelf(app).await?["puzzles"][0]["puzzle"]["id"].take();
    app.call("puzzles.solved", json!({ "id": id, "solved": solved })).await?;
    Ok(shelf(app).await?["puzzles"][0]["solved"].take())
}

#[tokio::test]
async fn each_solver_keeps_their_own_best_across_restarts() -> Outcome {
    let folder = tempdir()?;
    let app = start(folder.path()).await;
    assert_eq!(solve_first(&app, "unaided").await?, "unaided");
    assert_eq!(solve_first(&app, "with-help").await?, "unaided");

    app.call("profiles.register", json!({ "name": "Ann", "password": "" })).await?;
    assert_eq!(shelf(&app).await?["puzzles"][0]["solved"], Value::Null);
    solve_first(&app, "with-help").await?;
    assert_eq!(solve_first(&app, "unaided").await?, "with-help");
    drop(app);

    let app = start(folder.path()).await;
    assert_eq!(shelf(&app).await?["puzzles"][0]["solved"], "with-help");
    app.call("profiles.signOut", Value::Null).await?;
    assert_eq!(shelf(&app).await?["puzzles"][0]["solved"], "unaided");
    Ok(())
}

#[tokio::test]
async fn a_shown_move_counts_as_help_after_a_restart_and_for_that_solver_alone() -> Outcome {
    let folder = tempdir()?;
    let app = start(folder.path()).await;
    let id = shelf(&app).await?["puzzles"][0]["puzzle"]["id"].take();
    app.call("puzzles.reveal", json!({ "id": id, "moves": [] })).await?;
    assert_eq!(shelf(&app).await?["puzzles"][0]["solved"], Value::Null);
    drop(app);

    let app = start(folder.path()).await;
    assert_eq!(solve_first(&app, "unaided").await?, "with-help");
    app.call("profiles.register", json!({ "name": "Ann", "password": "" })).await?;
    assert_eq!(solve_first(&app, "unaided").await?, "unaided");
    app.call("puzzles.reveal", json!({ "id": id, "moves": [] })).await?;
    assert_eq!(shelf(&app).await?["puzzles"][0]["solved"], "unaided");
    Ok(())
}

#[tokio::test]
async fn only_a_finished_crossing_is_scored_and_the_shortest_stays() -> Outcome {
    let folder = tempdir()?;
    let app = start(folder.path()).await;
    let shortest = Vec::from_iter(SHORTEST.split_whitespace());
    assert!(app.call("puzzles.crossed", json!(shortest[..26])).await.is_err());
    assert!(app.call("puzzles.crossed", json!(["a1-b1"])).await.is_err());
    assert_eq!(shelf(&app).await?["crossing"]["best"], Value::Null);

    let longer = [&["n3-m8", "m8-n3"], &shortest[..]].concat();
    for (moves, best) in [(&longer, 29), (&shortest, 27), (&longer, 27)] {
        app.call("puzzles.crossed", json!(moves)).await?;
        assert_eq!(shelf(&app).await?["crossing"]["best"], best);
    }
    Ok(())
}

#[tokio::test]
async fn an_unknown_puzzle_is_named() -> Outcome {
    let folder = tempdir()?;
    let asked = json!({ "id": "nothing", "moves": [] });
    let error = start(folder.path()).await.call("puzzles.reveal", asked).await.err();
    assert_eq!(error, Some(AppError::BadRequest("there is no puzzle `nothing`".into())));
    Ok(())
}
