//! Grading a project's folder: its build, its relinking, the functions that it calls, and the Norm.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::Value;

use crate::programs::{Folder, MASMORRA, Ran};

const MAKEFILE: &str = "\
NAME = so_long
CFLAGS = -Wall -Wextra -Werror
all: $(NAME)
$(NAME): main.o
\t@cc main.o $(LIBS) -o $(NAME)
main.o: main.c
\t@cc $(CFLAGS) -c main.c
clean:
\trm -f *.o
fclean: clean
\trm -f $(NAME)
re: fclean all
.PHONY: all clean fclean re
";
const MAIN: &str = "#include <unistd.h>\nint main(void) { return write(1, \"Error\\nno\\n\", 9) > 0; }\n";
const MLX_MAIN: &str = "#include <mlx.h>\nint main(void) { return mlx_init() == 0; }\n";

fn project(makefile: &str, main: &str) -> Folder {
    Folder::new().with("game/Makefile", makefile).with("game/main.c", main)
}

/// Adds a stand-in for MiniLibX's sources, which keep none of the subject's rules.
fn with_library(folder: Folder, path: &str) -> Folder {
    let source = "#include <stdlib.h>\nvoid *mlx_init() { return getenv(\"HOME\"); }\n\
                  int mlx_pixel_put() { return 0; }\nint mlx_put_image_to_window() { return 0; }\n";
    folder
        .with(&format!("{path}/mlx_int_anti_resize_win.c"), source)
        .with(
            &format!("{path}/mlx.h"),
            "void *mlx_init(); int mlx_pixel_put(); int mlx_put_image_to_window();\n",
        )
        .with(&format!("{path}/Makefile"), "all:\n\tcc -c *.c && ar rc libmlx.a *.o\n")
}

fn grade(folder: &Folder, options: &str) -> Value {
    folder.json(&format!("solong grade game --checks project {options}"))
}

fn row<'r>(report: &'r Value, check: &str) -> &'r Value {
    let mut rows = report["checks"].as_array().unwrap().iter();
    rows.find(|row| row["check"] == check).unwrap_or_else(|| panic!("no {check} in {report:#}"))
}

#[track_caller]
fn assert_check(report: &Value, check: &str, verdict: &str, words: &str) {
    let row = row(report, check);
    assert!(row["verdict"] == verdict && row.to_string().contains(words), "{row:#}");
}

#[track_caller]
fn assert_sound(report: &Value) {
    for check in ["build", "relink", "functions"] {
        assert_check(report, check, "pass", "");
    }
}

/// Runs the grader with no programs on its `PATH` but the build's, and those in the folder `bin`.
fn with_few_tools(folder: &Folder, arguments: &str) -> Ran {
    fs::create_dir_all(folder.path("bin")).unwrap();
    for tool in ["make", "cc", "as", "ld"] {
        symlink(format!("/usr/bin/{tool}"), folder.path(&format!("bin/{tool}"))).ok();
    }
    let mut command = folder.command(MASMORRA, arguments);
    Ran::of(command.env("PATH", folder.path("bin")).current_dir(folder.path("game")))
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn the_present_folder_is_graded_by_what_the_machine_has() {
    let folder = project(MAKEFILE, MAIN);
    let ran = with_few_tools(&folder, "solong grade");
    assert!(ran.status == 0 && ran.out.starts_with("Grade of game, 2"), "{ran:?}");
    for words in ["Verdict: pass", "--display own", "install norminette", "maps, play"] {
        assert!(ran.out.contains(words), "{words}: {ran:?}");
    }
    assert_eq!(fs::read_dir(folder.path("game")).unwrap().count(), 2);

    let ran = with_few_tools(&folder, "solong grade --checks project,play");
    assert!(ran.status == 2 && ran.err.contains("Xvfb"), "{ran:?}");
}

#[test]
fn a_wrong_call_is_explained() {
    let folder = project(MAKEFILE, MAIN);
    for (arguments, words) in [
        ("--checks project", "there is no Makefile in ."),
        ("sh --checks project", "give the project's folder"),
        ("game game", "one folder at a time"),
    ] {
        let ran = folder.masmorra(&format!("solong grade {arguments}"));
        assert!(ran.status == 2 && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn a_makefile_that_breaks_a_rule_fails_the_build_alone() {
    for (from, to, verdict, words) in [
        ("NAME = so_long", "NAME = game", "fail", "makes game, and not so_long"),
        ("re: fclean all\n", "", "fail", "no rule `re`"),
        ("$(CFLAGS) -c", "-Wall -c", "fail", "main.c lacks -Wextra -Werror"),
        ("rm -f $(NAME)", "rm -f game", "fail", "`make fclean` leaves so_long"),
        ("all: $(NAME)\n", "first: $(NAME)\nall: absent.h\n", "fail", "`make all` fails"),
        ("-Werror", "-Werror -w", "fail", "compiled without"),
        ("@cc $(CFLAGS)", "@gcc $(CFLAGS)", "warn", "`gcc`"),
    ] {
        let report = grade(&project(&MAKEFILE.replace(from, to), MAIN), "");
        assert_check(&report, "build", verdict, words);
        assert_check(&report, "relink", "pass", "");
        assert_check(&report, "functions", "pass", "");
    }
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn a_warning_fails_the_build_and_the_rest_is_still_judged() {
    let report = grade(&project(MAKEFILE, "int main(void) { int unused; return 0; }"), "");
    assert_check(&report, "build", "fail", "unused");
    assert_check(&report, "functions", "pass", "");

    let folder = project(&format!("{MAKEFILE}bonus: all\n"), "int main(void) { int unused; return 0; }");
    let report = grade(&folder, "--bonus");
    assert_check(&report, "build", "fail", "unused");
    assert_check(&report, "functions", "pass", "");
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn an_earlier_build_hides_no_missing_source() {
    let folder = project(MAKEFILE, MAIN);
    assert_eq!(folder.run("make", "-C game").status, 0);
    assert_sound(&grade(&folder, ""));
    fs::remove_file(folder.path("game/main.c")).unwrap();
    let report = grade(&folder, "");
    assert_check(&report, "build", "fail", "main.c");
    assert_check(&report, "relink", "unknown", "");
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn what_the_machine_or_the_checkout_lacks_is_not_the_students_fault() {
    let first = |recipe: &str| MAKEFILE.replace("\t@cc $(CFLAGS)", &format!("\t{recipe}\n\t@cc $(CFLAGS)"));
    let submodule = project(&first("make -C libft"), MAIN)
        .with("game/.gitmodules", "[submodule \"l\"]\n\tpath = libft\n");
    for (folder, words) in [
        (project(&first("no-such-tool"), MAIN), "`no-such-tool`"),
        (project(&first("cc -framework AppKit main.c"), MAIN), "macOS"),
        (project(MAKEFILE, "#include <X11/Absent.h>\n"), "libx11-dev"),
        (project(MAKEFILE, "#include \"minilibx/mlx.h\"\n"), "--mlx"),
        (submodule, "the submodule libft is absent"),
    ] {
        assert_check(&grade(&folder, ""), "build", "unknown", words);
    }
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn a_silent_relink_is_found_and_its_command_shows_it() {
    let folder = project(&format!("{MAKEFILE}.PHONY: $(NAME)\n"), MAIN);
    let report = grade(&folder, "");
    assert_check(&report, "relink", "fail", "makes so_long again");
    assert_eq!(report["checks"][0]["check"], "relink", "the worst comes first");

    let repeat = row(&report, "relink")["evidence"][0]["repeat"].as_str().unwrap();
    let ran = Ran::of(folder.command("sh", "-c").arg(repeat).current_dir(folder.path("game")));
    let times: Vec<_> = ran.out.lines().filter(|line| line.ends_with("so_long")).collect();
    assert!(times.len() == 2 && times[0] != times[1], "{ran:?}");
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn only_the_calls_that_the_student_wrote_and_linked_count() {
    let makefile = MAKEFILE.replace("-Werror", "-Werror -O3 -fstack-protector-all").replace(
        "\t@cc main.o $(LIBS)",
        "\tcc $(CFLAGS) -c used.c unused.c && ar rc libft.a used.o unused.o\n\t@cc main.o libft.a -lm",
    );
    let main = "#include <math.h>\nstruct big { char text[99999]; } one, two;\nint length(char *);\n\
                int main(int count, char **words) { one = two; return length(*words) + sqrtf(count); }";
    let with_used = |body: &str| {
        let used = format!("#include <stdio.h>\n#include <string.h>\nint length(char *text) {{ {body} }}");
        let unused = "#include <stdlib.h>\nint unused(void) { return rand(); }";
        grade(&project(&makefile, main).with("game/used.c", used).with("game/unused.c", unused), "")
    };
    assert_sound(&with_used("int n = 0; while (text[n]) n++; return n;"));
    let report = with_used("printf(\"hello\\n\"); memcpy(text, \"a\", 1); return 0;");
    assert_check(&report, "functions", "fail", "it calls `memcpy`, `printf`, which");
    assert_check(&report, "functions", "fail", "printf in used.c");
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn drawing_pixel_by_pixel_fails_and_beside_images_is_a_warning() {
    for (calls, verdict) in
        [("mlx_pixel_put()", "fail"), ("mlx_pixel_put() + mlx_put_image_to_window()", "warn")]
    {
        let folder = project(&format!("LIBS = -lmlx\n{MAKEFILE}"), &MLX_MAIN.replace("mlx_init()", calls));
        assert_check(
            &grade(&with_library(folder, "given"), "--mlx given"),
            "functions",
            verdict,
            "mlx_pixel_put",
        );
    }
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn a_given_library_reaches_each_kind_of_makefile() {
    let in_folder = |place: &str, fetch: &str| {
        let variables = format!("LIBS = {place}/libmlx.a\nCFLAGS += -I{place}\n");
        format!(
            "{MAKEFILE}{variables}main.o: {place}/libmlx.a\n{place}/libmlx.a:\n\t{fetch}\n\tmake -C {place}\n"
        )
    };
    for makefile in [
        format!("LIBS = -lmlx\n{MAKEFILE}"),
        in_folder("libs/graphics", "git submodule update --init"),
        in_folder("lib/mlx", "git clone --depth 1 file:///absent/minilibx-linux.git lib/mlx"),
        in_folder("minilibx-linux", "curl -s file:///absent/minilibx-linux.tgz | tar -xz"),
    ] {
        assert_sound(&grade(&with_library(project(&makefile, MLX_MAIN), "given"), "--mlx given"));
    }
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn a_held_library_is_not_judged_and_is_built_if_the_makefile_forgets() {
    let makefile = format!("LIBS = mlx/libmlx.a\n{MAKEFILE}CFLAGS += -Imlx\n");
    let report = grade(&with_library(project(&makefile, MLX_MAIN), "game/mlx"), "");
    assert_check(&report, "build", "warn", "by hand");

    let makefile = makefile.replace("all: $(NAME)", "all: library $(NAME)\nlibrary:\n\tmake -C mlx");
    assert_sound(&grade(&with_library(project(&makefile, MLX_MAIN), "game/mlx"), ""));
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn the_bonus_part_has_its_own_program_and_may_call_more() {
    let rules = "fclean: tidy\ntidy:\n\trm -f extra\nbonus: all extra\nextra: main_bonus.c\n\tcc $(CFLAGS) main_bonus.c -o extra\n";
    let bonus = "#include <stdlib.h>\nint main(void) { return rand(); }";
    let folder = project(&format!("{MAKEFILE}{rules}"), MAIN).with("game/main_bonus.c", bonus);
    assert_sound(&grade(&folder, ""));
    let report = grade(&folder, "--bonus");
    assert_check(&report, "build", "pass", "makes extra");
    assert_check(&report, "functions", "warn", "`rand`");

    assert_check(&grade(&project(MAKEFILE, MAIN), "--bonus"), "build", "fail", "bonus");
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn the_build_is_confined_unless_the_user_says_otherwise() {
    let folder = project("", MAIN);
    let outside = folder.path("outside");
    let recipe = format!("\t-touch {}\n\t@cc $(CFLAGS)", outside.display());
    let folder = folder.with("game/Makefile", MAKEFILE.replace("\t@cc $(CFLAGS)", &recipe));
    assert_sound(&grade(&folder, ""));
    assert!(!outside.exists());
    assert_sound(&grade(&folder, "--unconfined"));
    assert!(outside.exists());
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn norminette_gets_the_students_files_only() {
    let norminette = "#!/bin/sh\nfor file; do case $file in\n\
                      */main.c) echo 'main.c: OK!';;\n\
                      *) echo \"${file##*/}: Error!\"; echo 'Error: TOO_MANY_LINES (line: 3, col: 1):\tLong';;\n\
                      esac; done";
    let folder = with_library(project(MAKEFILE, MAIN), "game/mlx").with("bin/norminette", norminette);
    fs::set_permissions(folder.path("bin/norminette"), PermissionsExt::from_mode(0o755)).unwrap();
    let report = |folder: &Folder| -> Value {
        serde_json::from_str(&with_few_tools(folder, "solong grade --checks project --json").out).unwrap()
    };
    assert_check(&report(&folder), "norm", "pass", "1 file");
    assert_check(
        &report(&folder.with("game/libft/long.c", "\n")),
        "norm",
        "fail",
        "libft/long.c: TOO_MANY_LINES",
    );
}

#[test]
#[ignore = "needs make, a C compiler, Landlock and Xvfb"]
fn a_fault_is_repeated_from_the_projects_own_folder() {
    let main = "#include <stdio.h>\nint main(int count, char **words) { return puts(words[0]) + count; }";
    let folder = project(MAKEFILE, main);
    let report = folder.json("solong grade game --checks maps --out report");
    let fault = &report["faults"][0];
    assert_eq!(fault["output"][0], "so_long", "{report:#}");
    assert!(!report.to_string().contains("/tmp/masmorra-"), "{report:#}");

    let repeat = fault["repeat"].as_str().unwrap();
    let ran = Ran::of(folder.command("sh", "-c").arg(repeat).current_dir(folder.path("game")));
    assert_eq!(ran.out, "./so_long\n", "{ran:?}");
    assert!(fs::exists(repeat.rsplit(' ').next().unwrap()).unwrap(), "{repeat}");
}

#[test]
#[ignore = "needs make, a C compiler and Landlock"]
fn a_library_that_does_not_compile_or_fit_is_not_the_students_fault() {
    let makefile = MAKEFILE.replace("all: $(NAME)", "all: library $(NAME)\nlibrary:\n\tmake -C mlx");
    let folder = with_library(project(&makefile, MLX_MAIN), "game/mlx")
        .with("game/mlx/main.c", "int old(void) { oops }");
    assert_check(&grade(&folder, ""), "build", "unknown", "MiniLibX itself");

    let folder = project(&format!("LIBS = -lmlx\n{MAKEFILE}"), &MLX_MAIN.replace("mlx_init", "mlx_newer"));
    assert_check(
        &grade(&with_library(folder, "given"), "--mlx given"),
        "build",
        "unknown",
        "another version",
    );
}
