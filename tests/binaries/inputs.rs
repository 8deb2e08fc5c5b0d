//! Libraries, objects, archives, directories and wheels.

use std::fs;
use std::io::Write;
use std::path::Path;

use tempfile::TempDir;

use super::{assert_output_contains, create_files, format_status, get_fixture_path, run_inspect};

const ORIN: &str = "--board orin --jetpack 6.2";
const COMPATIBLE_GPU: &str = "gpu=bin/aarch64-cuda12.6-sass87-ptx87";
const INCOMPATIBLE_GPU: &str = "gpu=bin/aarch64-cuda12.6-sass72";

pub fn build_zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for (name, content) in members {
        let (mut entry, settings) = archive
            .new_file(*name)
            .compression_method(rawzip::CompressionMethod::DEFLATE)
            .start()
            .unwrap();
        let mut writer = settings.wrap(flate2::write::DeflateEncoder::new(
            &mut entry,
            flate2::Compression::fast(),
        ));
        writer.write_all(content).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

#[test]
fn one_unit_for_the_wrong_gpu_fails_a_program_but_not_a_library() {
    let directory = create_files(&format!(
        "for name in app libown.so libtorch_cuda.so; do forge $name {COMPATIBLE_GPU} {INCOMPATIBLE_GPU}; done
         forge libnone.so {INCOMPATIBLE_GPU}
         forge libmaybe.so {INCOMPATIBLE_GPU} gpu=bin/aarch64-cuda12.6-sass80
         forge libcudnn.so.9 {INCOMPATIBLE_GPU}
         forge good.o {COMPATIBLE_GPU} -c; forge an-object-with-a-long-name.o {INCOMPATIBLE_GPU} -c
         ar rc libboth.a good.o an-object-with-a-long-name.o"
    ));
    for (file, expected, text) in [
        ("app", "fail 209", "1 of its 2 units has no code for sm_87"),
        ("libown.so", "warn 209", "1 of its 2 units"),
        ("libtorch_cuda.so", "pass", "choosing at run time"),
        ("libnone.so", "fail 209", "only sm_72"),
        ("libmaybe.so", "warn 209", "field reports conflict"),
        ("libcudnn.so.9", "fail 209", "only sm_72"),
        ("good.o", "pass", "aarch64 object"),
        (
            "libboth.a",
            "warn 209",
            "the unit with an-object-with-a-long-name.o",
        ),
    ] {
        let outcome = run_inspect(directory.path(), &format!("{file} {ORIN}"));
        assert_eq!(
            format_status(&outcome, "binary.gpu-code"),
            expected,
            "{file}: {outcome}"
        );
        assert_output_contains(&outcome, text);
    }
}

#[test]
fn one_ptx_unit_does_not_pass_a_library_that_selects_variants() {
    let directory = create_files(
        "forge libcudnn.so.9 gpu=bin/x86_64-cuda12.1-sass87-sass90 gpu=bin/x86_64-cuda12.1-ptx53",
    );
    let get_status = |sm| {
        format_status(
            &run_inspect(
                directory.path(),
                &format!("libcudnn.so.9 --sm {sm} --driver 12.6"),
            ),
            "binary.gpu-code",
        )
    };
    assert_eq!([get_status(90), get_status(75)], ["pass", "fail 209"]);
}

#[test]
fn a_static_cublas_warns_but_many_units_with_one_wrong_flag_fail() {
    let repeat_units = |names: &[&str]| {
        names
            .iter()
            .map(|name| format!(" gpu=bin/x86_64-cuda12.1-{name}").repeat(20))
            .collect::<String>()
    };
    let (variants, one_flag) = (
        repeat_units(&["sass53", "sass72", "sass90"]),
        repeat_units(&["sass72"; 3]),
    );
    let directory = create_files(&format!(
        "forge static {COMPATIBLE_GPU} {variants}; forge wrong {COMPATIBLE_GPU} {one_flag}; forge own {variants} {COMPATIBLE_GPU}"
    ));
    let get_status = |file| {
        format_status(
            &run_inspect(directory.path(), &format!("{file} {ORIN}")),
            "binary.gpu-code",
        )
    };
    assert_eq!(
        ["static", "wrong", "own"].map(get_status),
        ["warn 209", "fail 209", "fail 209"]
    );
}

#[test]
fn embedded_builds_of_one_kernel_are_alternatives() {
    let directory =
        create_files("forge app data=more/cuda13.0-ptx100.ptx data=more/cuda12.6-ptx80.ptx");
    let get_status = |sm| {
        format_status(
            &run_inspect(directory.path(), &format!("app --sm {sm} --driver 13.0")),
            "binary.gpu-code",
        )
    };
    assert_eq!([get_status(87), get_status(75)], ["pass", "fail 218"]);
}

#[test]
fn gpu_code_is_found_without_section_headers() {
    let directory = TempDir::new().unwrap();
    let mut bytes = fs::read(get_fixture_path("bin/aarch64-cuda12.6-sass72")).unwrap();
    bytes[40..48].fill(0);
    fs::write(directory.path().join("app"), bytes).unwrap();
    let outcome = run_inspect(directory.path(), &format!("app {ORIN}"));
    assert_eq!(format_status(&outcome, "binary.gpu-code"), "fail 209");
    assert_output_contains(&outcome, "libcudart.so.12");
}

#[test]
fn ptx_parses_with_crlf_a_bom_or_a_leading_comment() {
    let directory = TempDir::new().unwrap();
    let clean = fs::read_to_string(get_fixture_path("more/cuda12.6-ptx80.ptx")).unwrap();
    for text in [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}\n\n{clean}\n\n"),
        format!("/* licence */{clean}\0"),
    ] {
        fs::write(directory.path().join("KERNEL.PTX"), text).unwrap();
        let outcome = run_inspect(directory.path(), "KERNEL.PTX --sm 87 --driver 12.2");
        assert_eq!(format_status(&outcome, "binary.gpu-code"), "fail 222");
    }
}

#[test]
fn a_wheel_in_a_directory_is_evaluated_with_it() {
    let directory = create_files(&format!(
        "forge dist/app {COMPATIBLE_GPU}; forge bad.so {INCOMPATIBLE_GPU}"
    ));
    let library = fs::read(directory.path().join("bad.so")).unwrap();
    fs::write(
        directory.path().join("dist/pkg.whl"),
        build_zip(&[("pkg/bad.so", &library)]),
    )
    .unwrap();
    let outcome = run_inspect(directory.path(), &format!("dist {ORIN}"));
    assert_eq!(outcome.code, 1, "{outcome}");
    assert!(
        outcome.stdout.contains("dist/pkg.whl/pkg/bad.so"),
        "{outcome}"
    );
}

#[test]
fn a_directory_and_its_wheel_get_the_same_findings() {
    let directory = create_files(&format!(
        "forge tree/pkg/a_good.so {COMPATIBLE_GPU}; forge tree/pkg/bad.so {INCOMPATIBLE_GPU}; forge tree/pkg/plain.so
         truncate -s 9M tree/pkg/bad.so
         echo pass >tree/pkg/__init__.py; echo MIT >tree/pkg/LICENSE
         ln -s bad.so tree/pkg/link.so; ln -s .. tree/pkg/loop; mkfifo tree/pkg/pipe"
    ));
    let names = [
        "pkg/a_good.so",
        "pkg/bad.so",
        "pkg/plain.so",
        "pkg/__init__.py",
        "pkg/LICENSE",
    ];
    let contents = names.map(|name| fs::read(directory.path().join("tree").join(name)).unwrap());
    let members: Vec<(&str, &[u8])> = names
        .into_iter()
        .zip(contents.iter().map(Vec::as_slice))
        .collect();
    fs::write(directory.path().join("pkg.whl"), build_zip(&members)).unwrap();

    for input in ["tree", "pkg.whl"] {
        let outcome = run_inspect(directory.path(), &format!("{input} {ORIN}"));
        let findings = outcome.get_findings();
        let gpu_code = findings
            .iter()
            .filter(|finding| finding["id"] == "binary.gpu-code");
        let actual: Vec<String> = gpu_code
            .map(|finding| format!("{} {}", finding["subject"], finding["status"]).replace('"', ""))
            .collect();
        assert_eq!(
            actual,
            [
                format!("{input}/pkg/bad.so fail"),
                format!("{input}/pkg/a_good.so pass")
            ]
        );
        assert_eq!(
            (outcome.get_status("binary.cpu-arch").as_str(), outcome.code),
            ("pass", 1)
        );
        assert_output_contains(&outcome, "of 3 binaries");
    }
}

#[test]
fn files_for_other_architectures_in_a_directory_are_warnings() {
    let directory = create_files(&format!(
        "forge app {COMPATIBLE_GPU}; echo 'int f;' | gcc -shared -xc - -o attach_amd64.so
         cp $FIXTURES/more/cuda12.6-sass87.fatbin $FIXTURES/more/cuda12.6-sass90.cubin ."
    ));
    let outcome = run_inspect(directory.path(), &format!(". {ORIN}"));
    assert_eq!(
        outcome.list_ids_with_status("warn"),
        ["binary.cpu-arch", "binary.gpu-code"],
        "{outcome}"
    );
    assert_eq!(outcome.code, 0);
}

#[test]
fn the_listing_counts_every_image() {
    let json = run_inspect(
        Path::new(&get_fixture_path("bin")),
        "x86_64-cuda12.9-units-sass90-and-ptx75",
    )
    .parse_json();
    let expected = serde_json::json!([
        {"code": "sm_90", "ptx_isa": null, "count": 2, "with_kernels": 1, "embedded": 0},
        {"code": "compute_75", "ptx_isa": "8.8", "count": 1, "with_kernels": 1, "embedded": 0},
    ]);
    assert_eq!(
        json["reports"][0]["facts"]["binary.files"][0]["gpu_code"],
        expected
    );
}
