use crate::support::Folder;

#[test]
fn each_shell_gets_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        Folder::with(&[]).peleja(&["completions", shell]).exits(0).prints("sweep").prints("deny-warnings");
    }
    Folder::with(&[]).peleja_unread(&["completions", "bash"]).exits(0);
}
