# Runs jetson-doctor on each board, and keeps one JSON report for each host. See docs/fleets.md.
#
#   ansible-playbook -i inventory playbook.yml -e jetson_doctor_program=/path/to/aarch64/jetson-doctor
#   jetson-doctor merge reports
#
# Only `raw` and `script` run on the boards, as current Ansible modules reject JetPack 4's Python.
- name: Diagnose each board
  hosts: all
  gather_facts: false
  vars:
    # A terminal would mix the progress bar into the report.
    ansible_ssh_use_tty: false
    doctor_arguments: >-
      {{ (jetson_doctor_arguments | default(['run']) + ['--format', 'json']) | map('quote') | join(' ') }}
    doctor_directory: "{{ jetson_doctor_reports | default('reports') | expanduser | realpath }}"
    doctor_seconds: "{{ jetson_doctor_seconds | default(300) }}"
  tasks:
    - name: Make the directory for the reports
      ansible.builtin.file:
        path: "{{ doctor_directory }}"
        state: directory
      delegate_to: localhost
      become: false
      run_once: true

    # A board that is not ready, or unreachable, still gets a report.
    - name: Run the board's own jetson-doctor
      ansible.builtin.raw: jetson-doctor {{ doctor_arguments }}
      when: jetson_doctor_program is not defined
      register: doctor_installed
      changed_when: false
      failed_when: false
      ignore_errors: true
      ignore_unreachable: true
      timeout: "{{ doctor_seconds }}"

    - name: Run a copy of jetson-doctor, which Ansible then removes
      ansible.builtin.script:
        cmd: "{{ jetson_doctor_program | expanduser | realpath | quote }} {{ doctor_arguments }}"
      when: jetson_doctor_program is defined
      register: doctor_copied
      changed_when: false
      failed_when: false
      ignore_errors: true
      ignore_unreachable: true
      timeout: "{{ doctor_seconds }}"

    - name: Keep the report
      ansible.builtin.copy:
        content: "{{ (printed | first | from_json if printed else missing) | to_json }}"
        dest: "{{ doctor_directory }}/{{ inventory_hostname | regex_replace('^[.]|/', '_') }}.json"
        mode: "0600"
      delegate_to: localhost
      become: false
      vars:
        result: "{{ doctor_copied if jetson_doctor_program is defined else doctor_installed }}"
        # Start-up files may print before the report.
        printed: '{{ result.stdout | default("") | regex_findall("(?s)[{]\s*.schema.:.*\n[}]") }}'
        unreached: "{{ result.unreachable | default(false) }}"
        # Without this, such a board would drop out of the summary, or keep an older report.
        missing:
          schema: 1
          reports:
            - target: "{{ inventory_hostname }}"
              verdict: incomplete
              facts:
                run.address: "{{ ansible_host | default(inventory_hostname) }}"
              findings:
                - id: "{{ 'ssh.connect' if unreached else 'fleet.report' }}"
                  status: "{{ 'fail' if unreached else 'unknown' }}"
                  could_fail: "{{ not unreached }}"
                  summary: >-
                    No report came back:
                    {{ (result.stderr | default('') | trim or result.msg | default('') | trim or 'no message').splitlines() | last }}
