// A DXF source while it is being patched: what its version can say, its handles, and the sections
// and tables that new records go in.
#pragma once

#include <unordered_set>

#include <linepick/io/dxf/patch/editable_record.hpp>
#include <linepick/io/dxf/reading/contents.hpp>
#include <linepick/io/patch/patched_text.hpp>

namespace linepick::dxf {

// What a new handle is for. It follows from a line's id, so that it is the same at each save.
enum class HandleUse { entity, vertex, last_vertex, end_of_vertices, other };

class PatchedFile {
 public:
  explicit PatchedFile(const Source& read);
  PatchedFile(const PatchedFile&) = delete;
  PatchedFile& operator=(const PatchedFile&) = delete;

  const Source& source;
  const Contents& contents;
  const FileSyntax syntax;
  PatchedText patches;

  bool is_at_least(AcadVersion version) const { return contents.version() >= version; }
  // Some programs write them into older files too.
  bool has_lineweights() const { return has_lineweights_; }
  std::string_view solid_linetype() const {
    return is_at_least(AcadVersion::r2000) ? "Continuous" : "CONTINUOUS";
  }

  // With its type, a handle and an owner, so far as the file has such things.
  EditableRecord new_record(std::string_view type, std::string_view owner,
                            HandleUse use = HandleUse::other, SegmentId line = 0);
  void add_subclass(EditableRecord& record, std::string_view name) const;
  // Makes a copy a record of its own: it gets a new handle, and nothing is attached to it.
  void detach_copy(EditableRecord& copy, HandleUse use = HandleUse::other, SegmentId line = 0);
  void detach_copied_members(CompoundEntity& copy);

  // Whatever is taken out, and is not put back, is deleted.
  void mark_deleted(const CompoundEntity& compound);
  // Returns false if that has been done already.
  bool restore(const EditableRecord& record) {
    return deleted_handles_.erase(record.handle()) > 0 || record.handle() == 0;
  }
  void restore(const CompoundEntity& compound);
  const std::unordered_set<std::uint64_t>& deleted_handles() const { return deleted_handles_; }

  // A record of that table's kind, with its name.
  EditableRecord new_table_record(std::string_view table, std::string_view subclass,
                                  std::string_view name);
  void add_to_table(std::string_view name, std::string_view record);
  void add_block(std::string records);
  void set_variable(std::string_view name, Field value);
  bool has_variable(std::string_view name);
  void set_own_data(EditableRecord& entity, const OwnData& own);

  // Patches in what has been added, the frame's own data and the next free handle.
  void finish(const OwnFileData& file_data);

 private:
  struct SymbolTable {
    std::optional<EditableRecord> head{};
    std::size_t end = 0;
    std::string handle{};
    std::string added{};
    int added_count = 0;
  };

  // Where the sections and the tables are. They are looked for when they are first needed.
  struct FileLayout {
    std::optional<EditableRecord> header{};
    std::map<std::string, SymbolTable> tables{};
    std::optional<EditableRecord> application{};
    std::size_t first_section = 0;
    std::optional<std::size_t> end_of_tables{};
    std::size_t after_tables = 0;  // where they would be
    std::optional<std::size_t> end_of_blocks{};
  };

  FileLayout& layout();
  SymbolTable& table(std::string_view name);
  std::string new_handle(HandleUse use, SegmentId line);
  void finish_application(const OwnFileData& file_data);
  void finish_tables();
  std::string section(std::string_view name, std::string_view records) const;

  bool has_lineweights_;
  std::optional<FileLayout> layout_;
  std::vector<Field> new_variables_;
  std::unordered_set<std::uint64_t> deleted_handles_;
  std::uint64_t free_handle_;
  SegmentId other_handles_ = 0;
  bool needs_application_ = false;
};

}  // namespace linepick::dxf
