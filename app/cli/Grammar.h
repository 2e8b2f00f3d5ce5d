#pragma once

#include "Commands.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace recondesk::cli {

template <typename Enum, typename Take>
CLI::Option* addCode(CLI::App& command, const char* name, Take take, const char* help) {
    const std::vector<std::string> codes(Codes<Enum>::all.begin(), Codes<Enum>::all.end());
    return command
        .add_option_function<std::string>(
            name, [take](const std::string& code) { take(*fromCode<Enum>(code)); }, help)
        ->check(CLI::IsMember(codes));
}

/// Takes NAME=VALUE any number of times.
inline CLI::Option* addAssignments(CLI::App& command, const char* name,
                                   const std::function<void(std::string, std::string)>& take, const char* help) {
    const auto split = [name, take](const std::vector<std::string>& words) {
        for (const std::string& word : words) {
            const std::size_t mark = word.find('=');
            if (mark == std::string::npos) {
                throw CLI::ValidationError(name, word + " has no =");
            }
            take(word.substr(0, mark), word.substr(mark + 1));
        }
    };
    return command.add_option_function<std::vector<std::string>>(name, split, help);
}

/// Declares the commands, each of which fills in the same Arguments.
class Grammar {
public:
    Grammar(CLI::App& app, Arguments& arguments) : m_app(app), m_arguments(arguments) {
        addFileCommands();
        addUserCommands();
        addSetupCommands();
        addRunCommands();
        addHoldCommands();
        addCheckCommands();
        addTicketCommands();
        addProposalCommands();
        addBookCommands();
        addClosingCommands();
        addArchiveCommands();
    }

private:
    CLI::App& add(CLI::App& parent, const char* name, FileCommand command, const char* help) {
        return *parent.add_subcommand(name, help)->callback([&chosen = m_arguments.onFiles, command] {
            chosen = command;
        });
    }
    CLI::App& add(CLI::App& parent, const char* name, WorkspaceCommand command, const char* help) {
        return *parent.add_subcommand(name, help)->callback([&chosen = m_arguments.inWorkspace, command] {
            chosen = command;
        });
    }
    CLI::App& group(const char* name, const char* help) {
        return *m_app.add_subcommand(name, help)->require_subcommand(1);
    }

    enum class Note : std::uint8_t { Optional, Needed };
    CLI::App& withRequest(CLI::App& command, Note note = Note::Optional) {
        command.add_option("--note", m_arguments.request.note, "Why")
            ->type_name("TEXT")
            ->required(note == Note::Needed);
        command.add_option("--request-id", m_arguments.request.id, "Repeating it gives the first result again")
            ->type_name("TEXT");
        return command;
    }
    CLI::App& action(const char* name, const char* items, WorkspaceCommand command, const char* help,
                     Note note = Note::Optional) {
        CLI::App& added = add(m_app, name, command, help);
        added.add_option(items, m_arguments.ids, "One id or several")->required();
        return withRequest(added, note);
    }

    // Arguments.cpp
    CLI::Option* addRoles(CLI::App& command);
    /// Gives the group of options that say which days, one of which is needed.
    CLI::App& addDays(CLI::App& command);
    void addFileCommands();
    void addUserCommands();
    void addSetupCommands();
    void addRunCommands();
    void addHoldCommands();
    void addCheckCommands();
    // BookGrammar.cpp
    void addFixOptions(CLI::App& command);
    /// As addDays, for a day or a month.
    CLI::App& addPeriod(CLI::App& command);
    void addTicketCommands();
    void addProposalCommands();
    void addBookCommands();
    void addClosingCommands();
    void addArchiveCommands();

    CLI::App& m_app;
    Arguments& m_arguments;
};

} // namespace recondesk::cli
